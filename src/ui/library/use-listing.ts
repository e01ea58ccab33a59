import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { causeOf, describeError } from '../../game/refusal-words';
import { DOUBLE_TAP_MS } from '../../page/double-tap';
import { showFailure, showNews } from '../../page/widgets/toasts';
import { deleteGame } from '../../storage/games/deleting';
import { type Listing, listGames } from '../../storage/games/library';
import { libraryChanges } from '../../storage/tabs';
import { t } from './messages/card';

const latest = signal<Listing | null>(null);
let reading = Promise.resolve();
let isReadingDue = false;

/** One reading at a time, however fast another tab plays. */
function refresh(): Promise<void> {
  if (isReadingDue) return reading;
  isReadingDue = true;
  reading = reading.then(async () => {
    isReadingDue = false;
    latest.value = await listGames();
  });
  return reading;
}

/** The cards that are fading away. The list holds still meanwhile, so a second tap hits no other. */
export const leaving = signal<readonly string[]>([]);

/** A damaged game has no `facts` to be named by. */
export async function removeCard(
  id: string,
  facts?: { name: string; result: string },
): Promise<void> {
  if (leaving.value.includes(id)) return;
  leaving.value = [...leaving.value, id];
  const faded = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  try {
    const bringBack = await deleteGame(id);
    const run = (): void => void bringBack().catch((error) => showFailure(describeError(error)));
    showNews(facts ? t.deleted(facts) : t.deletedDamaged(), { label: t.bringBack(), run });
    await faded;
    // The new list comes with the card's release, or the card would flash back for a moment.
    await refresh();
  } catch (error) {
    const cause = causeOf(error);
    showFailure(facts ? t.cannotDelete({ ...facts, cause }) : t.cannotDeleteDamaged({ cause }));
  }
  leaving.value = leaving.value.filter((other) => other !== id);
}

/** The library, kept up with every tab. Null until it has been read. */
export function useListing(): Listing | null {
  const [shown, setShown] = useState<Listing | null>(null);
  useLayoutEffect(() => {
    latest.value = null;
    const stop = libraryChanges.subscribe(refresh);
    // A tab of the first release does not say when it has played.
    addEventListener('focus', refresh);
    return () => {
      stop();
      removeEventListener('focus', refresh);
    };
  }, []);
  useLayoutEffect(() => {
    if (leaving.value.length === 0) setShown(latest.value);
  }, [latest.value, leaving.value]);
  return shown;
}
