import fc from 'fast-check';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import tour from '../../assets/tour.taffy.json';
import { gridOfState } from '../../src/game/board-state';
import { Falling, Kind, Loose, Position, Special } from '../../src/game/components';
import { MECHANICS } from '../../src/game/mechanics';
import { describeCell } from '../../src/game/notation';
import { Moves, NextSerial, Score } from '../../src/game/resources';
import { SYSTEMS } from '../../src/game/schedule';
import {
  eventBreakpoints,
  queryBreakpoints,
  systemBreakpoints,
} from '../../src/inspector/breakpoints';
import { Inspection } from '../../src/inspector/inspection';
import { entriesOf } from '../../src/inspector/log/entries';
import { completionsOf } from '../../src/inspector/query/complete';
import { holds, selectEntities } from '../../src/inspector/query/match';
import { parseCondition } from '../../src/inspector/query/parse';
import { layOutSchedule } from '../../src/inspector/schedule/layout';
import { sourceOf } from '../../src/inspector/source/files';
import { numbersIn } from '../../src/inspector/what-if/edits';
import { formatFields, pieceOfEntity, placeOfEntity, serialIn } from '../../src/inspector/wording';
import { worldValues } from '../../src/inspector/world-tab';
import { sessionCursor } from '../../src/replay/cursors';
import { readGameFile } from '../../src/replay/formats/read-file';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { Session } from '../../src/replay/session';
import { loadLooks } from '../../src/view/looks';
import { animate } from '../../src/view/motion/animate';
import { modelsOf } from '../../src/view/paint-piece';
import { anyPuzzleSetup } from './any-puzzle';
import { anyPicks, anySetup, playPicks } from './helpers';

const anyStart = fc.oneof(
  { arbitrary: anySetup, weight: 3 },
  { arbitrary: anyPuzzleSetup, weight: 1 },
);

beforeAll(() => loadLooks(MECHANICS));
beforeEach(() => {
  for (const set of [systemBreakpoints, eventBreakpoints, queryBreakpoints]) set.value = new Set();
});

/** An inspection whose board makes the real animations, and draws nothing. */
function inspect(session) {
  const animationOf = (transition) => animate(transition, false);
  const scene = {
    animationOf,
    play: (_, transition) => animationOf(transition),
    hold() {},
    skip() {},
  };
  return new Inspection(sessionCursor(session), { display: { scene, grid: {} }, live: true });
}

/** The tour's game, before a system of its first move. */
function tourBefore(system) {
  const inspection = inspect(new Session(readGameFile(tour)));
  const [first] = inspection.real.moves;
  inspection.jump(first, 0);
  inspection.jump(first, inspection.real.plan.indexOf(system));
  return inspection;
}

const serialOn = ({ entities }, cell) =>
  serialIn(entities.value.find((each) => placeOfEntity(each) === cell));
const noticeOf = (inspection) => expect.poll(() => inspection.notice.value);

describe('a query', () => {
  test.each([
    ['Matched', 'c4 a4 b4'],
    ['matched, !Special', 'c4 a4'],
    ['Special | Tangled, !Matched', 'c2 d3'],
    ['Kind.value = 1, Position.row >= 4', 'f6'],
    ['Kind == red, Position.col<1,', 'a4'],
    ['Syrup, HitPoints.left != 1', 'd4 c5'],
    ['c5', 'c5 c5'],
    ['#1', 'a1'],
    ['red, Score > 0', ''],
  ])('%s finds "%s"', (text, cells) => {
    const { frame } = tourBefore('blast').stepper;
    expect(
      selectEntities(parseCondition(text, frame.snapshot), frame).map(placeOfEntity).join(' '),
    ).toBe(cells);
  });

  test.each([
    ['score.points = 90', true],
    ['score.awards > 2', false],
    ['Score >= 90, Wave = 1', true],
    ['blast | clear', false],
    ['Result', false],
    ['Wanted.0 = 10', true],
  ])('%s is %s after the score system', (text, expected) => {
    const { frame } = tourBefore('untie').stepper;
    expect(holds(parseCondition(text, frame.snapshot), frame)).toBe(expected);
  });

  test.each([
    ['Speshal', 'did you mean Special?'],
    ['Position = 2', 'Position has Position.row and Position.col'],
    ['Loose.value', 'Loose has no number to compare'],
    ['Kind.value = pink', '"pink" is not a number'],
    ['Kind.value =', 'is not a term like'],
    ['Fuse', 'this game has no component, resource or event "Fuse"'],
  ])('%s is refused', (text, sentence) => {
    expect(() => parseCondition(text, tourBefore('input').stepper.frame.snapshot)).toThrow(
      sentence,
    );
  });

  test('is completed from the game’s own names', () => {
    const { snapshot, events } = tourBefore('untie').stepper.frame;
    const texts = (line) => completionsOf(line, snapshot, events).map(({ text }) => text);
    expect(texts('Loose, !Sy')).toEqual(['Loose, !Syrup']);
    expect(texts('Position')).toEqual(['Position.row', 'Position.col']);
    expect(texts('score.p')).toEqual(['score.points']);
    expect(texts('Kind.value = 2')).toEqual([]);
  });
});

describe('searching', () => {
  test('Continue finds a breakpoint in a later move, and backwards finds each earlier one', async () => {
    const inspection = tourBefore('input');
    const place = () => [inspection.real.ply, inspection.real.frame.system];
    queryBreakpoints.value = new Set(['Score > 90']);
    inspection.resume();
    await noticeOf(inspection).toBe('Breakpoint: Score > 90.');
    expect(place()).toEqual([2, 'score']);

    queryBreakpoints.value = new Set(['Matched']);
    for (const ply of [2, 1]) {
      inspection.notice.value = '';
      inspection.resumeBackwards();
      await noticeOf(inspection).toBe('Breakpoint: Matched.');
      expect(place()).toEqual([ply, 'match']);
    }
    inspection.resumeBackwards();
    await noticeOf(inspection).toBe('No breakpoint lies behind.');
    expect(place()).toEqual([1, 'match']);
  });

  test('"Who wrote this?" goes to the step that last changed a value', async () => {
    const inspection = tourBefore('input');
    const serial = serialOn(inspection, 'a3');
    inspection.jump(inspection.real.moves[1], 1);
    inspection.goToWriter({ serial, component: Position, field: 'row' });
    await noticeOf(inspection).toBe('land changed Position.row of #13 from 2 to 3.');
    expect([inspection.real.ply, inspection.real.index]).toEqual([1, 11]);
    inspection.goToWriter({ serial, component: Kind, field: 'value' });
    await noticeOf(inspection).toContain('since the start of the game');
    inspection.goToWriter({ resource: Score });
    await noticeOf(inspection).toBe('score wrote Score.');
  });

  test('the log is filtered by type, cell and entity', () => {
    const inspection = tourBefore('input');
    const { moves, cursor } = inspection.real;
    const found = (filter) =>
      [...entriesOf(cursor.record, moves, { type: null, cell: null, serial: null, ...filter })]
        .flat()
        .map(({ move, type }) => `${move.base.ply + 1} ${type}`);
    expect(found({ type: 'swap' })).toEqual(['1 swap', '2 swap']);
    expect(found({ type: 'wipe', cell: 'f4' })).toEqual(['1 wipe']);
    expect(found({ serial: serialOn(inspection, 'b4') })).toEqual([
      '1 match',
      '1 blast',
      '1 clear',
    ]);
  });
});

describe('a what-if', () => {
  test('goes on from an edit, says where it parts, follows the real moves, and can be undone', () => {
    const inspection = tourBefore('score');
    inspection.edit({ type: 'write', resource: Score, key: '', value: 1000 });
    expect(inspection.comparison.value).toMatchObject({
      parting: { index: 1, here: { system: 'score' } },
      ends: { real: { score: 90 }, here: { score: 1090 } },
    });
    inspection.resume();
    inspection.resume();
    expect([inspection.stepper.ply, inspection.frame.value.boardState.score]).toEqual([2, 1120]);
    inspection.setWhatIfs([]);
    expect([inspection.stepper.nextSystem, inspection.frame.value.boardState.score]).toEqual([
      'score',
      0,
    ]);
  });

  test.each([
    [
      { type: 'set', component: Kind, field: Kind.value, value: 7 },
      'the kinds are numbered from 1 to 6',
    ],
    [{ type: 'set', component: Kind, field: Kind.value, value: 1.5 }, 'a whole number'],
    [
      { type: 'set', component: Position, field: Position.col, value: 6 },
      '#19 would be off the board',
    ],
    [{ type: 'remove', component: Position }, 'Position holds the board together'],
    [{ type: 'remove', component: Kind }, 'nothing that can be drawn'],
    [{ type: 'add', component: Special }, 'blast could not go on with that'],
    [{ type: 'add', component: Falling }, 'could not go on with that'],
    [
      { type: 'write', resource: NextSerial, key: '', value: 1 },
      'two pieces would have the serial number',
    ],
  ])('refuses nonsense with a sentence (%#)', (edit, sentence) => {
    const inspection = tourBefore('blast');
    const cell = edit.component === Falling ? 'a6' : 'a4';
    inspection.edit({ serial: serialOn(inspection, cell), ...edit });
    expect([inspection.whatIfs.value, inspection.notice.value]).toEqual([
      [],
      expect.stringContaining(sentence),
    ]);
  });

  test('can take a component off, or turn back the moves', () => {
    const inspection = tourBefore('gravity');
    inspection.edit({ type: 'remove', serial: serialOn(inspection, 'a3'), component: Loose });
    inspection.edit({ type: 'write', resource: Moves, key: '', value: 10 });
    inspection.act((stepper) => stepper.step());
    const [fall] = inspection.frame.value.events;
    expect(fall.taffies.map(({ from }) => from).join(' ')).toMatch(/^b3 b2 b1 /);
    inspection.resume();
    expect(inspection.frame.value.boardState.ending.status).toBe('lost');
  });

  const anyDeed = fc.tuple(
    fc.constantFrom(
      'set',
      'set',
      'add',
      'add',
      'remove',
      'write',
      'skip',
      'step',
      'step',
      'back',
      'resume',
      'resume',
      'undo',
    ),
    fc.nat(),
    fc.nat(),
    fc.oneof(fc.nat(4), fc.nat(13), fc.constantFrom(-1, 200, 1e9, 2 ** 40, Number.NaN)),
  );

  function perform(inspection, [type, first, second, value]) {
    const among = (list, pick) => list[pick % list.length];
    const { ruleset, whatIfs, frame } = inspection;
    const entity = among(inspection.entities.value, first);
    const present = ruleset.components.filter(({ name }) => entity?.components[name]);
    const pool = {
      add: ruleset.components.filter((each) => !present.includes(each)),
      set: present.filter(({ fields }) => fields.length > 0),
      remove: present,
    }[type];
    const component = entity && pool && among(pool, second);
    if (component)
      inspection.edit({
        type,
        serial: serialIn(entity),
        component,
        field: among(component.fields, first),
        value,
      });
    const numbers = ruleset.resources.flatMap((resource) =>
      numbersIn(frame.value.snapshot.resources[resource.id]).map(([key]) => ({ resource, key })),
    );
    if (type === 'write') inspection.edit({ type, ...among(numbers, first), value });
    const exits = ruleset.schedule.get(frame.value.snapshot.next)?.exits ?? [{}];
    if (type === 'skip') inspection.edit({ type, outcome: among(exits, first).outcome });
    if (whatIfs.value.length === 0) return;
    if (type === 'step') inspection.act((stepper) => stepper.step());
    if (type === 'back') inspection.act((stepper) => stepper.stepBack());
    if (type === 'resume') inspection.resume();
    if (type === 'undo') inspection.setWhatIfs(whatIfs.value.slice(0, -1));
  }

  /** All that the panel and the board make of a frame. */
  function show(inspection) {
    const frame = inspection.frame.value;
    const grid = gridOfState(frame.boardState);
    for (const cell of grid.pieces.keys()) describeCell(grid, cell);
    for (const entity of [
      ...inspection.entities.value,
      ...inspection.changes.value.map((it) => it.entity),
    ]) {
      modelsOf(pieceOfEntity(entity));
      placeOfEntity(entity);
      for (const [name, fields] of Object.entries(entity.components))
        formatFields(grid, name, fields);
    }
    worldValues(inspection, frame);
    inspection.comparison.value?.cellsAt(inspection.stepper.index);
  }

  test('never harms the real game, throws or hangs, whatever is edited', () => {
    let started = 0;
    fc.assert(
      fc.property(
        anyStart,
        anyPicks,
        fc.nat(25),
        fc.array(anyDeed, { maxLength: 12, size: 'max' }),
        (setup, picks, step, deeds) => {
          const session = playPicks(setup, picks.slice(0, 2));
          const inspection = inspect(session);
          const [first] = inspection.real.moves;
          if (first) inspection.jump(first, step);
          const state = () =>
            [
              writeGameFile(session.record),
              session.boardState,
              { ...inspection.real.frame.snapshot, schema: null },
            ].map((it) => JSON.stringify(it));
          const before = state();
          for (const deed of deeds) {
            perform(inspection, deed);
            show(inspection);
            started += inspection.whatIfs.value.length;
          }
          inspection.setWhatIfs([]);
          expect(state()).toEqual(before);
          expect(inspection.frame.value).toBe(inspection.real.frame);
        },
      ),
    );
    expect(started).toBeGreaterThan(50);
  });
});

test('every system’s source is found, from its name to its closing brace', () => {
  for (const [name, { about }] of Object.entries(SYSTEMS)) {
    const { lines, first, last } = sourceOf(name);
    const text = lines
      .slice(first, last + 1)
      .map(({ value }) => value)
      .join('\n');
    expect([text.includes(about), text.endsWith('\n};')], name).toEqual([true, true]);
  }
});

test('the graph has a node for each system of a game and an edge for each outcome, none on top of another', () => {
  fc.assert(
    fc.property(anyStart, (setup) => {
      const { ruleset } = inspect(playPicks(setup, []));
      const { nodes, edges, left, width } = layOutSchedule(ruleset);
      const bends = edges.flatMap(({ points }) => points);
      expect(bends.filter(({ x }) => x <= left || x >= left + width)).toEqual([]);
      expect(nodes.map(({ name }) => name)).toEqual([...ruleset.schedule.keys(), 'waiting']);
      expect(edges).toHaveLength(
        [...ruleset.schedule.values()].flatMap(({ exits }) => exits).length,
      );
      const overlaps = (a, b) => a !== b && Math.abs(a.x - b.x) < 128 && Math.abs(a.y - b.y) < 24;
      expect(nodes.filter((a) => nodes.some((b) => overlaps(a, b)))).toEqual([]);
    }),
    { numRuns: 15 },
  );
});
