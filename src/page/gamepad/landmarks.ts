// All that the pad knows of the screens. A screen made of the usual widgets needs nothing more.

export const BOARD = '[role=grid]';
export const LIVE_BOARD = `${BOARD}:not([aria-readonly])`;
export const CELL = '[role=gridcell]';
export const CURSOR = `${CELL}[tabindex="0"]`;
const SELECTED = `${CELL}[aria-selected=true]`;
/** In the Workshop a selected cell is one end of a pipe or a belt, and nothing is picked up. */
export const PICKED_UP = `${SELECTED}:not(.draft-board *)`;

export const CONTROL = `a[href], button, input, select, textarea, summary, [role=slider], ${LIVE_BOARD}`;
/** News goes by itself, and would take the focus with it. */
export const PASSED_OVER = '.toast-news .button-icon';
export const SLIDER = '[type=range], [role=slider]';
export const TEXT_FIELD = 'textarea, [type=text], [type=search]';
export const MAIN_BUTTON = '.button-main:not([aria-disabled=true], .button-file, .toast *)';
export const BACK_BUTTON = 'main header > .button-icon:first-child';

/** A card that takes the focus by itself when a game ends. */
export const RESULTS = 'section[tabindex="-1"]';
export const GAME = '.play';
export const TIMED_GAME = '.shutter';
export const TOOL = '.tool-bar button';
export const TOOL_IN_HAND = `${TOOL}[aria-pressed=true]`;
/** While one of these is on the screen, Escape has something to call off. */
export const ESCAPABLE = `${SELECTED}, ${TOOL_IN_HAND}, .skip-bonus, .drill`;

/** Where the focus starts on a screen, best first. */
export const STARTS = [
  `${RESULTS} ${MAIN_BUTTON}`,
  `.board ${MAIN_BUTTON}`,
  LIVE_BOARD,
  '.timeline input',
  `${GAME} ${BOARD}`,
  'a[aria-current=step]',
];

export const DIALOG_STARTS = ['[aria-current=date]'];

/** The parts of the address whose screens have a list above them. */
export const LISTS = ['levels', 'puzzles', 'workshop'];
