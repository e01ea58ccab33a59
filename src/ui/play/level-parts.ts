// What only a level has on the play screen, and so is left out of the first load.
export { GoalCard } from '../goals/goal-card';
export { LeftOver, NearMiss } from '../near-miss/near-miss';
export { ToolBar } from './tool-bar';
