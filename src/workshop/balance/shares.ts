import { type Estimate, percentOf } from '../../bot/balance/tally';
import { formatPercent } from '../../language/format';
import { t } from '../messages/balance';

// The bots' figures in the player's language, rounded as the command line rounds them.

export const describeShare = (share: number): string => formatPercent(percentOf(share) / 100);

export const describeRange = ({ low, high }: Estimate): string =>
  t.range({ low: percentOf(low), high: describeShare(high) });
