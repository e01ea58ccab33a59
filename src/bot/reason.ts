import { NO_ENTITY } from '../ecs/component';
import { query } from '../ecs/query';
import type { Swap } from '../game/actions';
import { makeCell } from '../game/cell-names';
import { Special } from '../game/components';
import { goalsMet, wantedOf } from '../game/goals';
import { type Move, rowOf } from '../game/grid';
import { MIN_RUN } from '../game/groups';
import type { TaffyKind } from '../game/kinds';
import { isLegal, legalMoves } from '../game/moves';
import { Result, Score } from '../game/resources';
import { groupPoints } from '../game/scoring';
import { comboOf, specialOf } from '../game/specials';
import type { GameWorld } from '../game/world';
import { LookAhead } from './look-ahead';

/** What a move does for a level: it collects a colour, or makes a mechanic's `Progress`. */
export type Gain =
  | { readonly code: 'collects'; readonly kind: TaffyKind }
  | { readonly code: 'progress'; readonly progress: string };

export type PlainCode =
  | 'wins'
  | 'needsLuck'
  | 'combo'
  | 'clearsColour'
  | 'setsUpCombo'
  | 'cascade'
  | 'lastChance'
  | 'setsUpSpecial'
  | 'setsUpMatch'
  | 'stirs'
  | 'keepsMove';

type Why =
  | { readonly code: PlainCode }
  | { readonly code: 'makes'; readonly special: string; readonly gain?: Gain }
  | { readonly code: 'fires'; readonly gain?: Gain }
  | { readonly code: 'clears'; readonly count: number }
  | { readonly code: 'solves'; readonly moves: number }
  | Gain;

/** Why a move is good, as data. `reason-words.ts` has the sentences. */
export type Reason = Why & { readonly cells: readonly string[] };

const SPECIALS = query(Special);
/** Where collecting a colour ranks among the mechanics' reasons. */
const COLOUR_URGENCY = 4;

/** From what is certain to happen. */
export function reasonFor(position: LookAhead, move: Swap): Reason {
  const cells = [move.from, move.to].map((cell) => makeCell(position.world.board, cell));
  return { ...explain(position, move), cells };
}

function explain(position: LookAhead, move: Swap): Why {
  const { world } = position;
  const { board, rules } = world;
  const first = LookAhead.copyOf(position.firstWave(move).world).world;
  const settled = LookAhead.copyOf(position.glance(move).world);
  if (goalsMet(settled.world)) return { code: 'wins' };
  if (settled.world.read(Result)) return { code: 'needsLuck' };
  if (comboOf(world, board.occupants[move.from], board.occupants[move.to])) {
    return { code: swapsSpecials(world, move) ? 'combo' : 'clearsColour' };
  }

  const isLast = settled.movesLeft === 0;
  if (!isLast && offersCombo(settled.world) && !offersCombo(world)) return { code: 'setsUpCombo' };
  const specials = world.ruleset.mechanics.filter(({ special }) => special);
  const added = (after: GameWorld, { part }: (typeof specials)[number]): number => {
    const count = (on: GameWorld): number =>
      on.select(SPECIALS).filter((each) => specialOf(on, each).part === part).length;
    return count(after) - count(world);
  };
  const made = specials.findLast((special) => added(settled.world, special) > 0);
  const gain = gainBetween(world, settled.world);
  if (made && !isLast) return { code: 'makes', special: made.name, gain };
  if (specials.some((special) => added(first, special) < 0)) return { code: 'fires', gain };
  if (gain) return gain;
  if (settled.world.read(Score) > first.read(Score)) return { code: 'cascade' };
  const count = gapsOn(first) - gapsOn(world);
  if (count > MIN_RUN) return { code: 'clears', count };
  if (isLast) return { code: 'lastChance' };
  if (opensBigMatch(position, settled)) {
    return { code: rules.specials ? 'setsUpSpecial' : 'setsUpMatch' };
  }
  const isLow = rowOf(board, Math.max(move.from, move.to)) >= board.rows * 0.6;
  return { code: isLow ? 'stirs' : 'keepsMove' };
}

const gapsOn = ({ board }: GameWorld): number =>
  board.occupants.filter((entity) => entity === NO_ENTITY).length;

const swapsSpecials = (world: GameWorld, { from, to }: Move): boolean =>
  [from, to].every((cell) => world.has(world.board.occupants[cell], Special));

const offersCombo = (world: GameWorld): boolean =>
  legalMoves(world).some((move) => swapsSpecials(world, move));

/** The most urgent thing that has been done for a level's goals, or to what stands in their way. */
function gainBetween(before: GameWorld, after: GameWorld): Gain | undefined {
  const [best] = before.ruleset.mechanics
    .flatMap(({ bot }) => bot?.reasons ?? [])
    .filter(({ measure }) => measure(after) < measure(before))
    .sort((a, b) => b.urgency - a.urgency);
  const kind = before.goals.find(
    (goal) => goal.kind && wantedOf(after, goal) < wantedOf(before, goal),
  )?.kind;
  if (kind && !(best?.urgency > COLOUR_URGENCY)) return { code: 'collects', kind };
  return best && { code: 'progress', progress: best.code };
}

/** Whether `after` offers a move that clears more than three, which `before` did not. */
function opensBigMatch(before: LookAhead, after: LookAhead): boolean {
  function isBig(position: LookAhead, move: Swap): boolean {
    const { world } = position;
    if (!isLegal(world, move)) return false;
    const points = position.firstWave(move).world.read(Score) - world.read(Score);
    return points > groupPoints(world.rules, 1, MIN_RUN);
  }
  return legalMoves(after.world).some((move) => isBig(after, move) && !isBig(before, move));
}
