import { expect, test } from 'vitest';
import { serialsIn } from '../../src/game/event-rules';
import { eventsOfType } from '../../src/game/events';
import { MECHANICS } from '../../src/game/mechanics';
import { SYSTEMS } from '../../src/game/schedule';
import { readGameFile } from '../../src/replay/formats/read-file';
import { transitionOf } from '../../src/replay/record';
import { comboLooks, loadLooks } from '../../src/view/looks';
import { animate } from '../../src/view/motion/animate';

await loadLooks(MECHANICS);

/** One move, with rows divided by slashes, and its animation frame by frame. */
function film(layout, move, level = {}) {
  const record = readGameFile({
    mode: 'rush',
    level: { moveLimit: 9, goals: { score: 1_000_000 }, layout: layout.split('/'), ...level },
    moves: move ? move.split(',') : [],
  });
  const transition = transitionOf(record, record.position);
  const events = move ? transition.events : record.root.events;
  const animation = animate({ ...transition, events }, false);
  const frames = [];
  for (let time = 0; time < animation.duration; time += 0.005) {
    animation.seek(time);
    const { score, wanted } = animation.readout;
    const actors = animation.visible.map((actor) => ({ ...actor, ...actor.pose, time }));
    frames.push({ actors, score, wanted: { ...wanted } });
  }
  return { events, frames, animation };
}

const isBetweenCells = ({ x, y }) =>
  Math.abs(x - Math.round(x)) + Math.abs(y - Math.round(y)) > 0.2;
const isSwollen = ({ scale, flash }) => scale > 1.15 && flash > 0.3;

const PLAIN = ['R R Y O/G B R G/B Y G P/O G B Y', 'c2-c1'];

/**
 * For each type of event: a move that has one, and a pose that only its clip gives to the piece that
 * it lists last. An animation ends on the right board even without a clip, so the end proves nothing.
 */
const POSES = {
  swap: [PLAIN, (pose) => isBetweenCells(pose) && pose.squash < 0.85 && pose.z < -0.2],
  match: [PLAIN, isSwollen],
  combo: [['R- G| Y O/B O R G/G Y B P', 'a1-b1'], isSwollen],
  transform: [['* G| Y/B O P/Y B G', 'a1-b1'], ({ piece, turn }) => piece === 'G-' && turn > 1],
  blast: [['R- R Y O G/B O R Y P/G Y B P O', 'c2-c1'], isSwollen],
  crack: [['R R Y 3/G B R O/B Y G O', 'c2-c1'], ({ piece, roll }) => piece === '2' && roll > 0.1],
  clear: [PLAIN, ({ scale, z }) => scale < 0.5 && z > 0.4],
  craft: [['R R B R/G Y R O/G P B Y', 'c2-c1'], ({ scale, turn }) => scale > 1.3 && turn < 0],
  spawn: [PLAIN, ({ y }) => y < -1],
  land: [PLAIN, ({ squash }) => squash > 1.1],
  slide: [
    ['B G Y/O 2 P/R R Y/G B R', 'c4-c3'],
    (pose) => isBetweenCells(pose) && Math.abs(pose.roll) > 0.3,
  ],
  bonus: [[...PLAIN, { goals: { red: 3 }, moveLimit: 2 }], ({ scale }) => scale > 1.5],
  wipe: [['R= R Y/G B R/B Y G', 'c2-c1'], ({ piece, scale }) => piece === '~' && scale < 0.9],
  untie: [['R& R Y/G B R/B Y G', 'c2-c1'], ({ piece, scale }) => piece === 'R' && scale > 1.2],
  deliver: [['B G Y/R R C/O P R', 'c3-c2'], ({ turn, z }) => turn > Math.PI && z > 0.5],
  spread: [
    ['R R Y O/G B R G/B Y G P/O G B F', 'c2-c1'],
    (pose) => pose.piece === 'F' && isBetweenCells(pose),
  ],
  defuse: [['R@5 R Y/G B R/B Y G', 'c2-c1'], ({ piece, scale }) => piece === 'R' && scale < 0.9],
  burn: [
    ['R R Y O/G B R G/B Y G P/O G B Y@3', 'c2-c1'],
    ({ piece, roll }) => piece === 'Y@2' && roll > 0.1,
  ],
  explode: [
    ['R R Y O/G B R G/B Y G P/O G B Y@1', 'c2-c1'],
    ({ scale, flash }) => scale > 1.5 && flash > 0.6,
  ],
  fly: [
    ['R^ R Y O/G B R G/B Y G P~', 'c2-c1', { gulls: true, goals: { syrup: 'all' } }],
    isSwollen,
  ],
  pipe: [['G Y _ R/B O _ R/P G R O', 'c3-d3', { pipes: ['a3>d1'] }], ({ squash }) => squash > 1.4],
  convey: [[...PLAIN, { belts: ['a4 b4 c4'] }], ({ scale, y }) => scale < 0.3 && y === 3],
  make: [
    [...PLAIN, { machines: [{ column: 'a', makes: '*' }] }],
    ({ piece, y }) => piece === '*' && y < -1,
  ],
  hammer: [[PLAIN[0], 'hammer b3'], isSwollen],
  slip: [[PLAIN[0], 'slip a4-b4'], (pose) => isBetweenCells(pose) && pose.z < -0.2],
  stir: [[PLAIN[0], 'stir'], isBetweenCells],
  shuffle: [['R R Y/G B P/O Y R', ''], (pose) => isBetweenCells(pose) && pose.time > 0.5],
};

test.each(Object.entries(POSES))(
  'a %s event has its own pose in mid-animation',
  (type, [move, shows]) => {
    const { events, frames } = film(...move);
    const serials = serialsIn(eventsOfType(events, type)[0]);
    // A shuffle may leave any one taffy where it was.
    const watched = ['shuffle', 'stir'].includes(type) ? serials : serials.slice(-1);
    const poses = frames.flatMap(({ actors }) =>
      actors.filter(({ serial }) => watched.includes(serial)),
    );
    expect(poses.some(shows)).toBe(true);
  },
);

test('the score counts up, under its points', () => {
  const { frames, animation } = film(...PLAIN);
  expect(frames.some(({ score }) => score > 5 && score < 25)).toBe(true);
  expect(animation.captions[0]).toMatchObject({ style: 'points', text: '30', x: 1 });
});

test('what a goal collects flies to its counter, which counts down', () => {
  const { frames, animation } = film(...PLAIN, { goals: { red: 50 } });
  expect(frames.some(({ wanted }) => wanted.red > 48 && wanted.red < 49)).toBe(true);
  expect(animation.flights.slice(0, 3).map(({ goal, x }) => `${goal} ${x}`)).toEqual([
    'red 0',
    'red 1',
    'red 2',
  ]);
});

test('an encore is announced, and gives its moves back to the counter', () => {
  const { animation } = film(PLAIN[0], 'c2-c1,encore', { moveLimit: 1 });
  expect([animation.captions[0].text, animation.readout.moves]).toEqual([
    'Encore! 5 more moves',
    -4,
  ]);
});

test('the end of the time is announced before the specials fire', () => {
  const board = ['R O Y', 'G B- P', 'O Y O'];
  const record = readGameFile({ mode: 'blitz', board, moves: ['time'] });
  const { captions, bonusAt } = animate(transitionOf(record, record.position), false);
  expect(captions[0].text).toBe('Time’s up!');
  expect(bonusAt).toBeGreaterThan(captions[0].start + captions[0].duration);
});

test('every type of event is tested above, but for the two that have nothing to show', () => {
  const emitted = new Set(Object.values(SYSTEMS).flatMap(({ emits = [] }) => emits));
  expect(
    new Set([...Object.keys(POSES), 'score', 'collect', 'encore', 'time', 'fall', 'end']),
  ).toEqual(emitted);
});

test.each([
  ['R- G|', 'Crossfire!'],
  ['R- G+', 'Big pull!'],
  ['R+ G+', 'Sugar quake!'],
  ['* G|', 'Stripe storm!'],
  ['* G+', 'Fireworks!'],
  ['* *', 'Clean sweep!'],
  ['* G', undefined],
  ['R^ G^', 'Flock!'],
  ['R^ G|', 'Air mail!'],
  ['R^ G+', 'Parcel drop!'],
  ['* G^', 'Feeding frenzy!'],
])('the combo %s swells all that it hits, under its own title', (pair, title) => {
  const { events, frames, animation } = film(`${pair} Y O/B O R G/G Y B P`, 'a1-b1', {
    gulls: true,
  });
  const swollen = frames.flatMap(({ actors }) =>
    actors.filter(isSwollen).map(({ serial }) => serial),
  );
  expect(
    serialsIn(eventsOfType(events, 'combo')[0]).filter((serial) => !swollen.includes(serial)),
  ).toEqual([]);
  expect(
    animation.captions.find(({ style, start }) => style === 'banner' && start < 0.5)?.text,
  ).toBe(title);
});

test.each(['R-', 'R|', 'R+'])('%s swells each victim as it fires', (special) => {
  const { events, frames } = film(`${special} R Y O G/B O R Y P/G Y B P O`, 'c2-c1');
  const swollen = frames.flatMap(({ actors }) =>
    actors.filter(isSwollen).map(({ serial }) => serial),
  );
  const victims = serialsIn(eventsOfType(events, 'blast')[0]);
  expect([victims.length > 0, victims.filter((serial) => !swollen.includes(serial))]).toEqual([
    true,
    [],
  ]);
});

test('every combo of the rules has a look', () => {
  const names = MECHANICS.flatMap(({ special }) => special?.combos ?? []).map(({ name }) => name);
  expect(Object.keys(comboLooks()).sort()).toEqual(names.sort());
});
