import { isObject } from '../game/fields';
import { takeEntries } from './entries';
import { newId } from './fields';
import { sendSave } from './games/rows';
import { isSave } from './games/save';
import { localKeys, readLocal, writeLocal } from './local';
import { hasUnsaved, tried, unsaved, watchOutbox } from './outbox';
import { announce } from './tabs';

// A hidden page may be ended without notice, and IndexedDB may fail. Local storage is written at
// once, so at those times it holds a copy of the outbox.

const PREFIX = 'rescued/';

let copyName = '';
let leaving = false;
/** What this page's copy holds of the outbox. */
let copied: 'nothing' | 'some' | 'all' = 'nothing';

function rescue(failed = false): void {
  const mayEnd = leaving || document.hidden;
  if (!(failed || mayEnd || copied !== 'nothing')) return;
  if (!hasUnsaved()) {
    writeLocal(copyName, undefined);
    copied = 'nothing';
    return;
  }
  const parcel = unsaved();
  copied = writeLocal(copyName, parcel) ? 'all' : 'some';
  // A write can outlive its page, and the other tabs would then never hear of it.
  if (mayEnd && copied === 'all' && parcel.entries.length > 0) announce(parcel.entries);
}

/** Takes up what earlier pages left unsaved, and sees to it that this one leaves nothing. */
export function startRescuing(): void {
  copyName = PREFIX + newId();
  watchOutbox(rescue);
  document.addEventListener('visibilitychange', () => rescue());
  addEventListener('pagehide', () => {
    leaving = true;
    rescue();
  });
  addEventListener('pageshow', () => {
    leaving = false;
  });
  void takeUpCopies();
}

async function takeUpCopies(): Promise<void> {
  const copies = localKeys(PREFIX).map((name) => ({ name, parcel: readLocal(name) }));
  for (const { parcel } of copies) {
    if (Array.isArray(parcel.entries)) takeEntries(parcel.entries.filter(isObject));
    if (Array.isArray(parcel.saves)) parcel.saves.filter(isSave).forEach(sendSave);
  }
  await tried();
  if (hasUnsaved() && copied !== 'all') return;
  for (const { name, parcel } of copies) {
    // Its page may still be open, and have added to it.
    if (JSON.stringify(readLocal(name)) === JSON.stringify(parcel)) writeLocal(name, undefined);
  }
}
