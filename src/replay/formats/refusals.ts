import { quoting, refusals } from '../../game/refusal';
import { t } from './messages/files';

/** The ways in which a file or a link can be wrong as a whole. */
export const REFUSE_FILE = refusals({
  ...t,
  foreignFormat: quoting(t.foreignFormat),
  // Without separators, as a file has them.
  noSuchPosition: ({ line, after }: Readonly<Record<'line' | 'after', number>>) =>
    t.noSuchPosition({ line: String(line), after: String(after) }),
});
