import { readLocal, writeLocal } from './local';

// A game's file holds the time of each move, but not what has passed since the last one. That goes
// into local storage, which can still be written as the page closes.

const NAME = 'clocks';
const GAMES_KEPT = 20;

/** The milliseconds that a timed game has used in this browser. */
export function readClock(game: string): number {
  const used = readLocal(NAME)[game];
  return typeof used === 'number' ? used : 0;
}

export function writeClock(game: string, used: number): void {
  const others = Object.entries(readLocal(NAME)).filter(([name]) => name !== game);
  writeLocal(NAME, Object.fromEntries([...others, [game, used]].slice(-GAMES_KEPT)));
}
