import { quote, refusals } from '../game/refusal';
import { t } from './messages/address';

/** What can be wrong with an address. A date is given as the address has it. */
export const REFUSE_ADDRESS = refusals({
  notAReplayLink: t.notAReplayLink,
  seedTooLong: t.seedTooLong,
  notATarget: ({ text }: { text: string }) => t.notATarget({ text: quote(text) }),
  notADate: ({ text }: { text: string }) => t.notADate({ text: quote(text) }),
  notOutYet: t.notOutYet,
  outTomorrow: t.outTomorrow,
});
