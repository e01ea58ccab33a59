import { richestMoves } from '../../src/bot/bots';
import { BotGame, type LookAhead } from '../../src/bot/look-ahead';
import type { Setup } from '../../src/game/setup';
import { explore, type Fork } from './explore';

/** How often the guesser takes the greedy bot's move. Otherwise it takes any legal one. */
const GREED = 0.5;

/** The exact chance that the guesser plays a shortest solution from here. */
function chanceFrom(position: LookAhead, { branches, best }: Fork): number {
  if (branches.length === 0) return 1;
  const tempting = richestMoves(
    branches.map(({ move }) => move),
    position,
  );
  return best.reduce((sum, { move, to }) => {
    const greedy = tempting.includes(move) ? GREED / tempting.length : 0;
    return sum + (greedy + (1 - GREED) / branches.length) * chanceFrom(position.play(move), to);
  }, 0);
}

/** A bot's measure: a point for each move, and one for each halving of the guesser's chance. */
export function difficultyOf(setup: Setup, fewest: number): number {
  const { position } = new BotGame(setup);
  const root = explore(position, fewest, Infinity);
  if (root?.undone !== 0) throw new Error(`There is no solution in ${fewest} moves`);
  return fewest - Math.log2(chanceFrom(position, root));
}
