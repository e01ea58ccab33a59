import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { openPage } from './devices';

let pages;
beforeAll(async () => {
  pages = [];
  for (let count = 0; count < 4; count++) pages.push(await openPage());
});

const small = fc.nat(2);
const DAYS = ['2026-12-23', '2026-12-24', '2026-12-25'];

async function pick(page, choice) {
  const cards = await page.cards();
  return cards.length > 0 ? page.resume(cards[choice % cards.length].id) : null;
}

/** What a player can do on one device. `a` and `b` are choices, and `world` is what travels. */
const DOINGS = {
  async start(page, a, b) {
    await (await page.start(String(a))).play(b);
  },
  async play(page, a, b) {
    const game = await pick(page, a);
    if (game && !game.saved.received) await game.play(b, a);
  },
  async undo(page, a, b) {
    const game = await pick(page, a);
    if (!game || game.saved.received) return;
    game.session.undo();
    if (b > 0) await game.play(b + 2);
  },
  async finish(page, a) {
    const game = await pick(page, a);
    if (game && !game.saved.received) game.session.finish();
  },
  async rename(page, a, b) {
    await (await pick(page, a))?.saved.rename([null, 'Pier', 'Gull'][b]);
  },
  async prune(page, a) {
    const { saved } = (await pick(page, a)) ?? {};
    const nodes = saved ? page.mainLine(saved.record) : [];
    const variation = nodes.find(({ children }) => children.length > 1)?.children[1];
    if (!variation) return;
    page.prune(saved.record, variation);
    await saved.save();
  },
  async delete(page, a) {
    const game = await pick(page, a);
    if (game) await page.deleteGame(game.saved.id);
  },
  async saveFile(page, a, _, world) {
    const game = await pick(page, a);
    if (game) world.files.push(page.writeGameFile(game.saved.record));
  },
  async openFile(page, a, _, { files }) {
    if (files.length > 0) await page.openFile(files[a % files.length]);
  },
  async backUp(page, _, __, world) {
    world.backups.push(await page.backUp());
  },
  async restore(page, a, _, { backups }) {
    if (backups.length > 0) await page.restore(backups.at(-1 - (a % backups.length)));
  },
  win(page, a, b) {
    page.levelWins.add(1 + (a % 2), { stars: 1 + b, score: 1000 * a + b, assisted: b === 1 });
    page.submitResult({ league: ['zen', 'classic-2000'][a % 2], figure: a + b, assisted: b === 2 });
  },
  daily(page, a, b) {
    page.dailyLog.add(DAYS[a], {
      onTheDay: b === 0,
      par: 9000 + b,
      rivals: [{ bronze: [0, a] }, { bronze: [0, 1], gold: [0, 9] }][b],
    });
    if (b < 2) page.noteResult(DAYS[a], false, { score: a + b, stars: b, assisted: false });
  },
  ticTacToe(page, a, b) {
    const moves = [[4], [0, 3, 1, 4, 2], [0, 3, 1, 4, 8, 5]][a];
    if (b === 2) page.resetTally('human');
    else page.storeBout('human', { moves, shown: moves.length, computer: null }, a > 0);
  },
};

const OFTEN = ['play', 'play', 'play', 'undo', 'rename', 'backUp', 'restore', 'restore'];
const doing = fc.tuple(small, fc.constantFrom(...Object.keys(DOINGS), ...OFTEN), small, small);
const history = fc.tuple(
  fc.constantFrom(2, 3),
  fc.array(doing, { minLength: 8, maxLength: 30, size: 'max' }),
);

/** Lives through a history, on devices that begin with one game in common. */
async function live([count, doings]) {
  const devices = pages.slice(0, count);
  for (const [index, page] of devices.entries()) await page.wipe(`device${index}`);
  await (await devices[0].start()).play(0, 1);
  const world = { files: [], backups: [await devices[0].backUp()] };
  for (const page of devices.slice(1)) await page.restore(world.backups[0]);
  for (const [who, what, a, b] of doings) {
    await DOINGS[what](await devices[who % count].enter(), a, b, world);
  }
  const finals = [];
  for (const page of devices) finals.push(await page.backUp());
  return { devices, finals, backups: [...world.backups.slice(-2), ...finals] };
}

const withParsedFile = (game) => ({ ...game, file: JSON.parse(game.file) });

async function restored(page, backups) {
  for (const backup of backups) await page.restore(backup);
  const { games, ...progress } = await page.backUp();
  return {
    ...progress,
    games: games.map(withParsedFile),
    cards: (await page.cards()).map(({ id }) => id).sort(),
  };
}

describe('over random histories on two or three devices', () => {
  const runs = { numRuns: fc.readConfigureGlobal().numRuns / 2 };

  test('the order of restoring makes no difference, and repeating it changes nothing', () =>
    fc.assert(
      fc.asyncProperty(history, fc.infiniteStream(fc.nat()), async (doings, chance) => {
        const { backups } = await live(doings);
        const shuffled = backups
          .map((backup) => [chance.next().value, backup])
          .sort(([a], [b]) => a - b)
          .map(([, backup]) => backup);
        const spare = pages[3];
        await spare.wipe('spare');
        const inOrder = await restored(spare, backups);
        await spare.wipe('spare');
        expect(await restored(spare, shuffled)).toEqual(inOrder);
        for (const backup of backups) {
          expect(await spare.restore(backup)).toMatchObject({ added: 0, updated: 0 });
        }
        expect(await restored(spare, [])).toEqual(inOrder);
      }),
      runs,
    ));

  test('devices that swap backups end up alike, and no move, star or point is lost', () =>
    fc.assert(
      fc.asyncProperty(history, async (doings) => {
        const { devices, finals } = await live(doings);
        const ends = [];
        for (const [index, page] of devices.entries()) {
          ends.push(await restored(page, finals.toSpliced(index, 1)));
        }
        for (const end of ends) expect(end).toEqual(ends[0]);

        const [end] = ends;
        const played = ({ file, pruned }) => [...pages[0].positionsOf(file), ...pruned];
        for (const { games, levels, tictactoe } of finals) {
          for (const game of games.map(withParsedFile)) {
            const holders = end.games.filter(
              (other) =>
                other.game === game.game &&
                (game.received || !other.received) &&
                played(game).every((position) => played(other).includes(position)),
            );
            expect(holders).not.toEqual([]);
          }
          for (const [level, { stars }] of Object.entries(levels.won)) {
            expect(end.levels.won[level].stars).toBeGreaterThanOrEqual(stars);
          }
          for (const [id, tally] of Object.entries(tictactoe.human?.counts ?? {})) {
            const kept = end.tictactoe.human.counts[id];
            expect(tally.filter((count, side) => count > kept[side])).toEqual([]);
          }
        }
      }),
      runs,
    ));
});

test('whatever is done to a game, and whenever it is reopened, it comes back as it was left', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.tuple(fc.constantFrom(0, 1, 2, 'undo', 'redo', 'finish', 'reopen'), fc.boolean()),
        {
          maxLength: 25,
          size: 'max',
        },
      ),
      async (steps) => {
        const [page] = pages;
        await page.wipe('device');
        let game = await page.start();
        for (const [step, waits] of [...steps, ['reopen']]) {
          if (step === 'reopen') {
            const left = page.writeGameFile(game.saved.record);
            game = await page.resume(game.saved.id);
            expect(page.writeGameFile(game.saved.record)).toEqual(left);
            expect(await page.cards()).toMatchObject([
              { score: game.session.node.score, size: game.saved.record.size },
            ]);
          } else if (typeof step === 'number') {
            const [move] = page.legalMoves(game.session.world).slice(step);
            if (move && !game.session.ending)
              game.session.play(page.swap(move.from, move.to), step || null);
          } else game.session[step]();
          if (waits) await page.tried();
        }
      },
    ),
  ));
