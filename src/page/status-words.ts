import type { Status } from '../game/ending';
import { t } from './messages/status';

export const STATUSES: readonly Status[] = ['playing', 'won', 'lost', 'over'];

export function statusWord(status: Status, isPuzzle = false): string {
  if (isPuzzle && status === 'won') return t.solved();
  return isPuzzle && status === 'lost' ? t.notSolved() : t[status]();
}
