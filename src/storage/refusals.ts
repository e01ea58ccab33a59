import { type Refusal, refusals } from '../game/refusal';
import { t } from './messages/refusals';

export const REFUSE_STORAGE = refusals({
  ...t,
  savedGameDamaged: ({ cause }: { cause: Refusal }) => t.savedGameDamaged({ cause: cause.say() }),
});
