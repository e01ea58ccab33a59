import { t } from './messages/lead';

/** `lead` is the player's score less the rival's. */
export const describeLead = (lead: number): string =>
  lead === 0 ? t.tied() : (lead > 0 ? t.ahead : t.behind)({ points: Math.abs(lead) });
