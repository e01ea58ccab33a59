// What only a level has on the play screen, and so is left out of the first load.
export { GoalCard } from '../goals/goal-card';
export { ToolBar } from './tool-bar';
