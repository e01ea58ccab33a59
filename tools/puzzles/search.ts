import { BotGame } from '../../src/bot/look-ahead';
import { makeLayout } from '../../src/game/board-text';
import { findGroups } from '../../src/game/groups';
import { sketch } from '../../src/game/lay-out';
import { recipeOf } from '../../src/game/notation';
import { draw, openStream, type Stream } from '../../src/game/random';
import { Refusal } from '../../src/game/refusal';
import { createSetup, type Setup } from '../../src/game/setup';
import { readLevelFile } from '../../src/replay/formats/level-file';
import { firstDraft, type PuzzleFile, pick } from './first-draft';
import { flawsOf } from './flaws';
import { type Order, readOrder } from './themes';

// Simulated annealing: change a taffy or two, and keep the change unless it makes the flaws much worse.

const STEPS_A_MOVE = 350;
/** A change that adds this much to the flaws is kept about one time in three. */
const TEMPERATURE = 0.22;
const MOST_DRAFTS = 200;
/** Most drafts hold a run, but so many refusals in a row mean that the shape cannot take the theme. */
const MOST_REFUSALS = 5000;

export const setupOf = (file: unknown): Setup =>
  createSetup({ mode: 'rush', level: readLevelFile(file) });

/** Puzzles without a flaw, one after another. The order's text is also their seed. */
export function* findPuzzles(text: string): Generator<PuzzleFile> {
  const order = readOrder(text);
  const chance = openStream(text, 'puzzle');
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const [file, draft] = soundDraft(order, chance);
    const found = improve(draft, order, chance);
    if (!found) continue;
    yield { ...file, layout: makeLayout(found.board).map((row) => row.replace(/ +/g, ' ')) };
  }
}

function soundDraft(order: Order, chance: Stream): [PuzzleFile, Setup] {
  for (let refused = 0; ; refused++) {
    const file = firstDraft(order, chance);
    try {
      return [file, setupOf(file)];
    } catch (error) {
      if (!(error instanceof Refusal) || refused === MOST_REFUSALS) throw error;
    }
  }
}

function improve(draft: Setup, order: Order, chance: Stream): Setup | null {
  const { position } = new BotGame(draft);
  let [current, cost] = [draft, Infinity];
  for (let step = 0; step < STEPS_A_MOVE * order.moves; step++) {
    const next = change(current, order, chance);
    if (!next) continue;
    const bearable = cost - TEMPERATURE * Math.log((1 + draw(chance, 1000)) / 1000);
    let sum = 0;
    for (const [, weight] of flawsOf(next, position.follow(sketch(next)), order)) {
      sum += weight;
      if (sum > bearable) break;
    }
    if (sum === 0) return next;
    if (sum <= bearable) [current, cost] = [next, sum];
  }
  return null;
}

/** Two taffies trade places, or one takes the other's colour. Null if that is no board, or no change. */
function change(setup: Setup, { theme }: Order, chance: Stream): Setup | null {
  const { board } = setup;
  const pieces = [...board.pieces];
  const taffies = [...pieces.keys()].filter((cell) => recipeOf(pieces[cell]).kind);
  const [a, b] = [pick(taffies, chance), pick(taffies, chance)];
  if (pieces[a] === pieces[b]) return null;
  if (theme.isPlain || draw(chance, 3) > 0) [pieces[a], pieces[b]] = [pieces[b], pieces[a]];
  else pieces[a] = pieces[b][0] + pieces[a].slice(1);

  const kinds = Uint8Array.from(pieces, (piece) => recipeOf(piece).kind);
  if (findGroups({ ...board, kinds, squares: false }).length > 0) return null;
  return { ...setup, board: { ...board, pieces } };
}
