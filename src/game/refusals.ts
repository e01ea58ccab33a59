import { t } from './messages/actions';
import { quoting, refusals } from './refusal';

/** The ways in which an action, or the notation for one, can be wrong. */
export const REFUSE = refusals({
  ...t,
  notAMove: quoting(t.notAMove),
  notACellName: quoting(t.notACellName),
  notAKind: quoting(t.notAKind),
  notInThisGame: ({ why }: { why: string }) => why,
});
