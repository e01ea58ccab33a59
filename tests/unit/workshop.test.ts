import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { parseCell } from '../../src/game/cell-names';
import { GOALS } from '../../src/game/lay-out';
import { MECHANICS } from '../../src/game/mechanics';
import { PARTS } from '../../src/game/notation';
import { Refusal, refusalsOf } from '../../src/game/refusal';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { readLevelFile, writeLevel } from '../../src/replay/formats/level-file';
import { PUZZLES } from '../../src/replay/formats/puzzle-book';
import { parseJson } from '../../src/replay/formats/text';
import { newId } from '../../src/storage/fields';
import { shelve, shelved } from '../../src/storage/shelf';
import { loadLooks } from '../../src/view/looks';
import { checkDraft } from '../../src/workshop/draft/check';
import {
  blankPuzzle,
  draftOf,
  fileOf,
  readDraft,
  textOf,
  withField,
} from '../../src/workshop/draft/draft';
import { DraftHistory, readShelved, revisionOf } from '../../src/workshop/draft/history';
import { mendOf } from '../../src/workshop/draft/mends';
import { isGoalOffered } from '../../src/workshop/draft/offers';
import {
  addGoal,
  asPuzzle,
  resize,
  SWITCHES,
  withGoal,
  withStar,
} from '../../src/workshop/draft/settings';
import { Painting } from '../../src/workshop/paint/painting';
import { MIRRORS } from '../../src/workshop/paint/strokes';
import { anyLevel } from './any-level';
import { anyPuzzleSetup } from './any-puzzle';

beforeAll(() => loadLooks(MECHANICS));

const PLAIN = { moveLimit: 10, goals: { red: 5 }, layout: Array(4).fill('. . . . .') };

function editing(draft = readDraft(PLAIN)) {
  const history = new DraftHistory(newId(), revisionOf(draft));
  const painting = new Painting(history);
  const file = () => fileOf(history.revision.draft);
  return {
    history,
    painting,
    file,
    rows: () => file().layout.map((row) => row.replace(/ +/g, ' ')),
    /** Each stroke is the cells that the pointer is seen on. */
    paint(name, ...strokes) {
      const brush = painting.palette.find((each) => each.name() === name);
      if (brush) painting.choose(brush);
      else painting.take(name);
      for (const stroke of strokes)
        painting.strokeOver(
          stroke.split(' ').map((cell) => parseCell(history.revision.draft.layout, cell)),
        );
    },
  };
}

describe('painting', () => {
  test('layers a cell, keeps what fits, and a second tap takes a layer off', () => {
    const { paint, rows } = editing();
    paint('Tangled', 'a1 d1');
    paint('Syrup', 'a1 e1');
    paint('Fuse', 'a1 b1');
    paint('Red heart', 'a1');
    paint('Wrapped', 'b1');
    paint('Fudge', 'c1');
    paint('Hole', 'e1');
    paint('Double syrup', 'd1 e1');
    expect(rows()[0]).toBe('R@9&~ R+&~ F~ &= _');
    paint('Tangled', 'a1');
    paint('Syrup', 'c1');
    expect(rows()[0]).toBe('R@9~ R+&~ F &= _');
  });

  test('mirrors, fills up to what differs, and undoes a whole stroke at once', () => {
    const { paint, rows, painting, history } = editing();
    painting.mirror.value = 'sideways';
    paint('Fudge', 'b1 b4');
    painting.mirror.value = 'off';
    paint('Syrup');
    paint('Fill', 'c2');
    expect(rows()).toEqual(Array(4).fill('. F ~ F .'));
    history.undo();
    history.undo();
    expect([rows(), history.canUndo]).toEqual([PLAIN.layout, false]);
    history.redo();
    expect(rows()).toEqual(Array(4).fill('. F . F .'));
  });

  test('draws pipes and belts by a drag or by two taps, and the eraser takes them before the cell', () => {
    const { paint, file, rows } = editing();
    paint('Pipe', 'a4 e1', 'b4', 'd1');
    paint('Belt', 'a2 d2 c2', 'c2', 'e3');
    paint('Syrup', 'c2');
    expect(file()).toMatchObject({ pipes: ['a4>e1', 'b4>d1'], belts: ['a2 b2 c2 d2 e2 e3'] });
    paint('Erase', 'e1', 'c2');
    expect(file()).toMatchObject({ pipes: ['b4>d1'], belts: ['a2 b2', 'd2 e2 e3'] });
    expect(rows()[1]).toBe('. . ~ . .');
  });

  test('the eyedropper takes a brush with its settings', () => {
    const machines = [{ column: 'b', makes: '@4', every: 3, atOnce: 2 }];
    const { paint, file, rows } = editing(
      readDraft({ ...PLAIN, machines, layout: PLAIN.layout.with(3, 'G| @17~ . . .') }),
    );
    for (const [from, to] of [
      ['a4', 'a3'],
      ['b4', 'b3'],
      ['b1', 'd3'],
    ]) {
      paint('Pick', from);
      paint('Draw', to);
    }
    expect(rows()[2]).toBe('G| @17 . . .');
    expect(file().machines).toEqual([...machines, { ...machines[0], column: 'd' }]);
  });

  test('a smaller board loses what stood beyond it, and nothing else', () => {
    const fields = {
      pipes: ['a4>e1', 'b3>c1'],
      belts: ['b2 c2 d2 e2'],
      cherries: { more: 2, columns: 'a e' },
      machines: [{ column: 'e', makes: '+' }],
    };
    const file = fileOf(resize(readDraft({ ...PLAIN, ...fields }), { rows: 3, cols: 4 }));
    expect(file).toMatchObject({
      pipes: ['b3>c1'],
      belts: ['b2 c2 d2'],
      cherries: { columns: 'a' },
    });
    expect([file.machines, file.layout]).toEqual([undefined, Array(3).fill('. . . .')]);
  });

  test('every part and every field of a mechanic can be set', () => {
    const drafts = editing().painting.palette.map(({ name }) => {
      const { paint, history } = editing();
      paint(name(), 'b2 c2');
      return history.revision.draft;
    });
    const signs = drafts.flatMap(({ layout }) => [...layout.pieces, ...layout.ground]).join(' ');
    const unpainted = PARTS.filter(
      (part) => !Object.values(part.signs).some((sign) => signs.includes(sign)),
    );
    const keys = MECHANICS.flatMap(({ levelField }) => levelField?.key ?? []);
    const unset = keys.filter(
      (key) => !SWITCHES.includes(key) && !drafts.some(({ fields }) => fields[key]),
    );
    expect([unpainted, unset]).toEqual([[], []]);
  });
});

describe('faults and warnings', () => {
  const found = (changes, list) =>
    checkDraft(readDraft({ ...PLAIN, ...changes }))[list].map(({ code, place }) =>
      [code, ...(place.cells ?? [])].join(' '),
    );

  test('are all named at once, with their cells', () => {
    const layout = ['R R R . 0', '. . _ . .', '. . . . .', 'C . . . .'];
    expect(
      found({ layout, goals: { syrup: 'all', cherries: 2 }, belts: ['b2 c2', 'a3 b3'] }, 'faults'),
    ).toEqual([
      'beltOnHole c2',
      'goalAbsent',
      'goalTooHigh',
      'cherryAtBottom a4',
      'gapWouldFill e1',
      'holdsRun a1 b1 c1',
    ]);
  });

  test('tell of a cell that nothing refills, and of a cherry with no way out', () => {
    const layout = ['. . . . .', '. . . . .', '. _ . . .', '. _ . . .'];
    expect(found({ layout, pipes: ['a3>e1'] }, 'warnings')).toEqual(['neverRefilled a4']);
    const island = ['C _ . .', '_ _ . .', '. _ . .', '_ _ . .'];
    expect(found({ layout: island }, 'warnings')).toEqual(['cherryStuck a1 a3']);
    const fed = { cherries: { more: 1, columns: 'b' }, pipes: ['e4>b3'] };
    expect(found(fed, 'warnings')).toEqual(['cherryShutIn b1 b3']);
  });
});

describe('a level survives the editor unchanged', () => {
  function expectToSurvive(level) {
    const { history, paint } = editing(draftOf(level));
    paint('Hole', 'a1 c3');
    history.undo();
    history.save();
    const file = writeLevel({ ...level, number: null });
    const stored = parseJson(shelved(history.id).text);
    expect(level.puzzle ? writeLevel(readLevelFile(stored)) : stored).toEqual(file);
    expect([writeLevel(history.checked.value.level), history.checked.value.faults]).toEqual([
      file,
      [],
    ]);
    return history.checked.value.warnings;
  }

  test('each of the Boardwalk, and without a warning', () =>
    expect(BOARDWALK.flatMap(expectToSurvive)).toEqual([]));
  test('each shipped puzzle', () =>
    expect(PUZZLES.flatMap(({ level }) => expectToSurvive(level))).toEqual([]));
  test('any puzzle', () =>
    fc.assert(
      fc.property(anyPuzzleSetup, ({ level }) => void expectToSurvive(level)),
      { numRuns: 20 },
    ));
  test('any other', () =>
    fc.assert(
      fc.property(anyLevel, (level) => void expectToSurvive(level)),
      { numRuns: 40 },
    ));
});

describe('a puzzle', () => {
  const codes = ({ history }) => history.checked.value.faults.map(({ code }) => code);
  function mend({ history }, code) {
    const checked = history.checked.value;
    const fault = checked.faults.find((each) => each.code === code);
    history.change(mendOf(history.revision.draft, checked, fault).apply());
  }

  test('is offered only what it can have', () => {
    const names = (draft) => editing(draft).painting.palette.map(({ name }) => name());
    const lacking = names().filter((name) => !names(blankPuzzle()).includes(name));
    expect(lacking.sort()).toEqual(['Any taffy', 'Cherry hopper', 'Fudge', 'Gull', 'Machine']);
    const barred = (draft) =>
      GOALS.filter((goal) => !isGoalOffered(draft, goal)).map(({ name }) => name);
    expect([barred(blankPuzzle()).sort(), barred(readDraft(PLAIN))]).toEqual([
      ['gulls'],
      ['taffies'],
    ]);
  });

  test('is emptied by the eraser and by a second tap, and what floats is marked and dropped', () => {
    const editor = editing(blankPuzzle());
    const { paint, rows, history } = editor;
    paint('Red heart', 'a1', 'a3', 'b5', 'c5', 'c5', 'd5');
    paint('Erase', 'd5');
    expect(history.checked.value.faults.map(({ place }) => place.cells)).toEqual([['a3', 'a1']]);
    mend(editor, 'floats');
    expect([rows().slice(2), codes(editor)]).toEqual([
      ['0 0 0 0 0 0', 'R 0 0 0 0 0', 'R R 0 0 0 0'],
      [],
    ]);
  });

  test('gains and loses rows at the top, with what is built into it', () => {
    const draft = readDraft({
      puzzle: true,
      goals: { taffies: 'all' },
      belts: ['a3 b3'],
      layout: ['0 0 0', '0 0 0', 'R B 0'],
    });
    const taller = resize(draft, { rows: 4, cols: 3 });
    expect(fileOf(taller)).toMatchObject({
      belts: ['a4 b4'],
      layout: ['0 0 0', '0 0 0', '0 0 0', 'R B 0'],
    });
    expect(textOf(resize(taller, draft.layout))).toBe(textOf(draft));
  });

  test('is made from any Boardwalk level and back without loss, or mended until it can be played', () => {
    for (const level of BOARDWALK) {
      const draft = draftOf(level);
      const editor = editing(readDraft(parseJson(textOf(asPuzzle(draft, true)))));
      expect(textOf(asPuzzle(editor.history.revision.draft, false))).toBe(textOf(draft));
      const mended = ['chanceInPuzzle', 'floats', 'undealtInPuzzle'];
      for (const code of mended) while (codes(editor).includes(code)) mend(editor, code);
      expect(codes(editor).filter((code) => mended.includes(code))).toEqual([]);
    }
  });
});

describe('the text view', () => {
  test('keeps what is typed, readable or not, and the board follows what is readable', () => {
    const { history, rows } = editing();
    const typed = `// mine\n${JSON.stringify({ ...PLAIN, layout: PLAIN.layout.with(0, '_ . . . .') })}`;
    history.type(typed);
    history.type(`${typed.slice(0, -1)}, "moveLimt": 3}`);
    const stored = readShelved(shelved(history.id));
    expect(stored).toMatchObject({ text: typed, unreadable: expect.stringContaining('moveLimt') });
    expect([stored.refusal.code, rows()[0]]).toEqual(['misspeltName', '_ . . . .']);
  });

  test('an edit in another tab comes in as a step that can be undone', () => {
    const { history, paint, rows } = editing();
    paint('Fudge', 'a1');
    shelve(history.id, { text: JSON.stringify({ ...PLAIN, moveLimit: 7 }) });
    history.follow(shelved(history.id));
    expect(history.revision.draft.moveLimit).toBe(7);
    history.undo();
    expect(rows()[0]).toBe('F . . . .');
  });

  test('a level of endless lists is refused', () =>
    expect(() => readDraft({ ...PLAIN, pipes: Array(5000).fill('a1>b1') })).toThrow(
      'over the limit of 20,000',
    ));
});

test('random editing never throws or loses a draft, and the editor refuses just what a file would', () => {
  const pick = (items, number) => items[number % items.length];
  const STEPS = [
    ...Array(6).fill(({ painting, history }, [brush, tool, mirror, setting, ...cells]) => {
      const chosen = pick(painting.palette, brush);
      painting.choose(chosen);
      const { key, choices, least, most } = pick(chosen.settings, setting) ?? {};
      if (key)
        painting.adjust(
          key,
          choices ? pick(choices, tool)[0] : least + (tool % (most - least + 1)),
        );
      painting.take(pick(['Draw', 'Draw', 'Draw', 'Fill', 'Erase', 'Pick'], tool));
      painting.mirror.value = pick(MIRRORS, mirror);
      const { length } = history.revision.draft.layout.pieces;
      painting.strokeOver(cells.slice(0, 1 + (setting % 3)).map((cell) => cell % length));
    }),
    ({ history }, [rows, cols], draft) =>
      history.change(resize(draft, { rows: 3 + (rows % 10), cols: 3 + (cols % 10) })),
    ({ history }, [goal], draft) =>
      history.change(addGoal(draft, history.checked.value.level, pick(GOALS, goal))),
    ({ history }, [goal], draft) => history.change(withGoal(draft, pick(GOALS, goal).name)),
    ({ history }, [star, score], draft) => history.change(withStar(draft, star % 3, score + 1)),
    ({ history }, [key, on], draft) =>
      history.change(withField(draft, pick(SWITCHES, key), on % 2 === 0)),
    ({ history }, [at, sign]) => {
      const { text } = history.revision;
      history.type(
        text.slice(0, at % text.length) +
          pick([...' "1a_~@,'], sign) +
          text.slice(1 + (at % text.length)),
      );
    },
    ({ history }, _, draft) => history.change(asPuzzle(draft, !draft.puzzle)),
    ({ history }, [fault], draft) => {
      const checked = history.checked.value;
      const mend = checked.faults.length > 0 && mendOf(draft, checked, pick(checked.faults, fault));
      if (mend) history.change(mend.apply());
    },
    ({ history }) => history.undo(),
    ({ history }) => history.redo(),
  ];
  const step = fc.tuple(
    fc.noBias(fc.nat(STEPS.length - 1)),
    fc.array(fc.noBias(fc.nat(9999)), { minLength: 7, maxLength: 7 }),
  );
  fc.assert(
    fc.property(
      fc.array(step, { minLength: 15, maxLength: 30 }),
      fc.boolean(),
      (steps, isPuzzle) => {
        const editor = editing(isPuzzle ? blankPuzzle() : undefined);
        const { history } = editor;
        const first = history.revision.text;
        history.save();
        for (const [index, dice] of steps) {
          STEPS[index](editor, dice, history.revision.draft);
          const { draft, text, unreadable, refusal } = history.revision;
          const stored = readShelved(shelved(history.id));
          expect([stored.text, stored.unreadable, textOf(stored.draft)]).toEqual([
            text,
            unreadable,
            textOf(draft),
          ]);
          expect(refusal instanceof Refusal).toBe(unreadable !== undefined);
          const refused = refusalsOf(() => readLevelFile(parseJson(text)));
          expect(history.checked.value.faults.length > 0).toBe(refused.length > 0);
        }
        while (history.canUndo) history.undo();
        expect(shelved(history.id).text).toBe(first);
      },
    ),
    { numRuns: 70 },
  );
});
