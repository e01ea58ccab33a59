import { formatNumber } from '../../language/format';

/** `lead` is the player's score less the rival's. */
export const describeLead = (lead: number): string =>
  lead === 0 ? 'Tied' : `${formatNumber(Math.abs(lead))} ${lead > 0 ? 'ahead' : 'behind'}`;
