import type { Ending } from '../game/ending';
import { ruleFor } from '../game/event-rules';
import type { Mechanic } from '../game/mechanic';
import { MECHANICS } from '../game/mechanics';
import { describePiece } from '../game/notation';
import { allOf } from '../language/format';
import type { MoveNode } from '../replay/tree';
import { t } from './messages/moves';

const ENDINGS: NonNullable<Mechanic['endings']> = Object.assign(
  {
    'target reached': t.targetReached,
    'out of moves': t.outOfMoves,
    'no move left': t.noMoveLeft,
    finished: t.finished,
    'goals met': t.goalsMet,
    'no shuffle helps': t.noShuffleHelps,
  },
  ...MECHANICS.map(({ endings }) => endings),
);

const COMBOS = MECHANICS.flatMap(({ special }) => special?.combos ?? []);

/** Why a game ended, with a capital but no full stop. */
export const describeEnding = ({ reason }: Ending): string => ENDINGS[reason]?.() ?? reason;

/** What a move did, in a sentence or two. */
export function describeMove({ summary }: MoveNode): string {
  const { points, waves, crafted, blasts, combo, shuffled, news, bonus } = summary;
  const sentences = [
    COMBOS.find(({ name }) => name === combo)?.announce(),
    waves > 0 && t.points({ points: points - bonus, waves }),
    blasts > 0 && t.fired({ count: blasts }),
    crafted.length > 0 && t.made({ pieces: allOf(crafted.map(describePiece)) }),
    ...news.map((event) => ruleFor(event).announce?.(event as never)),
    bonus > 0 && t.bonus({ points: bonus }),
    shuffled && t.shuffled(),
  ];
  return sentences.filter(Boolean).join(' ');
}

const FEW = 3;

export function firstFew(sentences: readonly string[]): string {
  const count = sentences.length - FEW;
  return [...sentences.slice(0, FEW), ...(count > 0 ? [t.more({ count })] : [])].join(' ');
}
