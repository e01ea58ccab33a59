// What the screens fetch when the inspector is first opened.
export { Inspection } from './inspection';
export { Overlay } from './overlay';
export { Panel } from './panel';
