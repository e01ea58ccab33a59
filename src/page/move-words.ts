import type { Ending } from '../game/ending';
import { ruleFor } from '../game/event-rules';
import { describePiece } from '../game/notation';
import type { MoveNode } from '../replay/tree';
import { asSentence, capitalise, countOf } from './words';

const ENDING_REASONS: Partial<Record<Ending['reason'], string>> = {
  'target reached': 'Target reached',
  'out of moves': 'All moves played',
  'no move left': 'No move left on the board',
  'out of time': 'The clock ran out',
  finished: 'Game finished',
  'goals met': 'Every goal met',
  'no shuffle helps': 'No arrangement of the taffies offers a move',
};

/** A mechanic's own reason is worded well enough to stand as it is. */
export const describeEnding = ({ reason }: Ending): string =>
  ENDING_REASONS[reason] ?? capitalise(reason);

/** What a move did, in a sentence or two. */
export function describeMove({ summary }: MoveNode): string {
  const { points, waves, crafted, blasts, combo, shuffled, news, bonus } = summary;
  const sentences = [
    combo && `${combo.replace('-', ' and ')} combo`,
    waves > 0 && `${countOf(points - bonus, 'point')}${waves > 1 ? ` in ${waves} waves` : ''}`,
    blasts > 0 && `${countOf(blasts, 'special')} fired`,
    crafted.length > 0 && `made ${crafted.map(describePiece).join(' and ')}`,
    ...news.map((event) => ruleFor(event).announce?.(event as never)),
    bonus > 0 && `a bonus of ${countOf(bonus, 'point')}`,
    shuffled && 'no move was left, so the board was shuffled',
  ];
  return sentences.flatMap((text) => (text ? asSentence(text) : [])).join(' ');
}

export const firstFew = (sentences: readonly string[]): string =>
  sentences.slice(0, 3).join(' ') +
  (sentences.length > 3 ? ` And ${sentences.length - 3} more.` : '');
