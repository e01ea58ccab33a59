import { legalMoves } from '../../game/moves';
import { describeRefusal } from '../../game/refusal-words';
import { Moves, Result } from '../../game/resources';
import { warningsOf } from '../../game/warnings';
import type { GameWorld } from '../../game/world';
import { describeEnding } from '../../page/move-words';
import { type GameRecord, gameAt } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import { t } from './messages/screen';

const FEW_MOVES = 2;

const lostGoal = (world: GameWorld): string => {
  const warning = warningsOf(world).find(({ code }) => code === 'outOfReach');
  return warning ? describeRefusal(warning) : '';
};

/** What a player must know of how the game can end; mostly nothing. */
export function cautionFor(world: GameWorld): string {
  if (world.read(Result) || world.ruleset.isPuzzle) return '';
  if (world.rules.reshuffle) return lostGoal(world);
  if (world.read(Moves) === 0) return t.endsIfStuck();
  return legalMoves(world).length <= FEW_MOVES ? t.nearlyStuck() : '';
}

/** The same for someone who watches, to whom no card says why a game has ended. */
export function remarkOn(record: GameRecord, node: MoveNode): string {
  if (node.ending) return describeEnding(node.ending);
  return record.setup.level ? lostGoal(gameAt(record, node).world) : '';
}
