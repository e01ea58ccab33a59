import fc from 'fast-check';
import { objectionTo, parseAction } from '../../src/game/action-rules';
import { actionOn, swap } from '../../src/game/actions';
import { gridOfState, stateAfter } from '../../src/game/board-state';
import { makeBoard } from '../../src/game/board-text';
import { eventsOfType } from '../../src/game/events';
import { sketch } from '../../src/game/lay-out';
import { MODE_NAMES, MODES } from '../../src/game/modes';
import { legalMoves } from '../../src/game/moves';
import { Result } from '../../src/game/resources';
import { createSetup } from '../../src/game/setup';
import { readGameFile } from '../../src/replay/formats/read-file';
import { createRecord, transitionOf } from '../../src/replay/record';
import { reportPosition } from '../../src/replay/report';
import { Session } from '../../src/replay/session';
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
    const pieces = [...setup.board.pieces];
    for (const [place, special] of setup.rules.specials ? specials : []) {
      const [letter] = pieces[place % pieces.length];
      pieces[place % pieces.length] =
        special === 4 || letter === '*' ? '*' : letter + ' -|+'[special];
    }
    return { ...setup, board: { ...setup.board, pieces } };
  });

export const anySetup = fc.oneof(anyModeSetup, anyLevelSetup);

/** Numbers that `pickMove` turns into legal moves. */
export const anyPicks = fc.array(fc.nat(), { minLength: 1, maxLength: 20, size: 'max' });

export function pickMove(world, pick) {
  const moves = legalMoves(world);
  const { from, to } = moves[(pick >> 1) % moves.length];
  return pick % 2 ? swap(to, from) : swap(from, to);
}

/** The same, but now and then a booster, or the end of the time. Null once the game cannot go on. */
export function pickAction(world, pick) {
  const cell = (pick >> 3) % (world.board.holes.length - 1);
  const boosters = [
    actionOn('hammer', [cell]),
    actionOn('slip', [cell, cell + 1]),
    actionOn('stir', []),
  ];
  const wanted = [actionOn('encore', []), boosters[pick % 11], pick % 13 === 5 && { type: 'time' }];
  const booster = wanted.find((action) => action && !objectionTo(world, action));
  return booster ?? (world.read(Result) ? null : pickMove(world, pick));
}

/** Plays the picks for as long as the game lasts, and returns the session. */
export function playPicks(setup, picks, afterEach = (_session, _passage) => {}) {
  const session = new Session(createRecord(setup));
  const stop = session.subscribe((change) => afterEach(session, change.transition));
  for (const pick of picks) {
    const action = pickAction(session.world, pick);
    if (action) session.play(action);
  }
  stop();
  return session;
}

/** A board as a world, to ask the rules about. */
export function worldOf(board, rules = {}) {
  const size = { rows: board.rows, cols: board.cols };
  return sketch({ rules: { ...MODES.rush, ...rules, ...size }, level: null, board });
}

export const sessionOf = (file) => new Session(readGameFile(file));

export const play = (session, text) => session.play(parseAction(session.grid, text));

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
        session.play(pickAction(session.world, action), action % 3 ? action % 9000 : null);
    }
    if (finish && session.canFinish) session.finish();
    return session.record;
  });

/** Plays moves on a layout whose rows, like the columns of `refill`, are divided by slashes. */
export function playLevel(layout, moves, { refill = '', ...level } = {}) {
  const record = readGameFile({
    mode: 'rush',
    level: { moveLimit: 9, goals: { score: 1_000_000 }, layout: layout.split('/'), ...level },
    ...(refill && { refill: refill.split('/') }),
    moves: Array.isArray(moves) ? moves : moves.split(' ').filter(Boolean),
  });
  const { events } = record.position;
  const firstWave = events.slice(0, events.findIndex(({ type }) => type === 'clear') + 1);
  const told = (type, list = firstWave) =>
    eventsOfType(list, type)
      .flatMap((event) => event.taffies)
      .map(({ cell, from, to, leaves }) =>
        from ? `${from}-${to}` : leaves ? `${cell}>${leaves}` : cell,
      )
      .join(' ');
  const report = reportPosition(record, record.position);
  const [{ points } = {}] = eventsOfType(events, 'score');
  // Boards this small are often stuck, so the one to compare is that before any shuffle.
  const { before } = transitionOf(record, record.position);
  const settled = stateAfter({ before, events: events.filter(({ type }) => type !== 'shuffle') });
  return {
    ...report,
    board: makeBoard(gridOfState(settled)).join('/'),
    shuffled: report.board.join('/'),
    record,
    events,
    points,
    told,
  };
}
