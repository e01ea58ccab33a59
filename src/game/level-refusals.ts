import { t } from './messages/levels';
import { refusals } from './refusal';

/** The ways in which a level's parts can fail to fit together. */
export const REFUSE_LEVEL = refusals({
  ...t,
  // Without separators, as a file has them.
  goalTooHigh: ({ goal, wanted, supply }: { goal: string; wanted: number; supply: number }) =>
    t.goalTooHigh({ goal, wanted: String(wanted), supply: String(supply) }),
});
