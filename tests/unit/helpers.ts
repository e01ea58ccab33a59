import fc from 'fast-check';
import { readGameFile } from '../../src/replay/formats/read-file';
import { createRecord } from '../../src/replay/record';
import { Session } from '../../src/replay/session';
import { MODE_NAMES } from '../../src/rules/modes';
import { legalMoves } from '../../src/rules/moves';
import { parseMove } from '../../src/rules/notation';
import { pieceOf, RAINBOW_PIECE } from '../../src/rules/piece';
import { createSetup } from '../../src/rules/setup';

import { anyLevelSetup } from './any-level';

const side = fc.integer({ min: 3, max: 12 });

/** Any mode, at its own size or another; where specials are on, the board may start with some. */
export const anyModeSetup = fc
  .record({
    mode: fc.constantFrom(...MODE_NAMES),
    seed: fc.string({ maxLength: 8 }).map((seed) => seed.trim()),
    rules: fc.oneof(
      fc.constant({}),
      fc.record({ rows: side, cols: side, kinds: fc.integer({ min: 5, max: 6 }) }),
      fc.record({
        rows: fc.integer({ min: 3, max: 6 }),
        cols: fc.integer({ min: 3, max: 6 }),
        kinds: fc.integer({ min: 4, max: 6 }),
      }),
    ),
    specials: fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 4 })), { maxLength: 14 }),
  })
  .map(({ specials, ...choices }) => {
    const setup = createSetup(choices);
    const { pieces } = setup.board;
    for (const [place, special] of setup.rules.specials ? specials : []) {
      const kind = pieces[place % pieces.length] & 7;
      pieces[place % pieces.length] =
        special === 4 || !kind ? RAINBOW_PIECE : pieceOf(kind, special);
    }
    return setup;
  });

export const anySetup = fc.oneof(anyModeSetup, anyLevelSetup);

/** Numbers that `pickMove` turns into legal moves. */
export const anyPicks = fc.array(fc.nat(), { minLength: 1, maxLength: 20, size: 'max' });

export function pickMove(grid, pick) {
  const moves = legalMoves(grid);
  const { from, to } = moves[(pick >> 1) % moves.length];
  return pick % 2 ? { from: to, to: from } : { from, to };
}

/** Plays the picks for as long as the game lasts, and returns the session. */
export function playPicks(setup, picks, afterEach = (_session, _passage) => {}) {
  const session = new Session(createRecord(setup));
  const stop = session.subscribe((change) => afterEach(session, change.transition));
  for (const pick of picks) if (!session.ending) session.play(pickMove(session.grid, pick));
  stop();
  return session;
}

export const sessionOf = (file) => new Session(readGameFile(file));

export const play = (session, text) => session.play(parseMove(session.grid, text));

/** A game with undone lines, thinking times and notes, standing anywhere and perhaps finished. */
export const anyRecord = fc
  .tuple(
    anySetup,
    fc.array(fc.oneof(fc.nat(), fc.nat(), fc.constant('undo')), { maxLength: 30, size: 'max' }),
    fc.constantFrom(null, 'A <b>name</b> 😀'),
    fc.boolean(),
  )
  .map(([setup, actions, name, finish]) => {
    const session = new Session(createRecord(setup, { name, date: '2026-12-25T10:30:00Z' }));
    for (const action of actions) {
      if (action === 'undo') session.undo();
      else if (!session.ending)
        session.play(pickMove(session.grid, action), action % 3 ? action % 9000 : null);
    }
    if (finish && session.canFinish) session.finish();
    return session.record;
  });
