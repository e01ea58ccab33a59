import { download } from '../../page/download';
import { dismissFailures, showFailure } from '../../page/widgets/toasts';
import { countOf } from '../../page/words';
import { makeBackup } from '../../storage/backup';
import { localDate } from '../../storage/dates';

let underWay = false;

/** Hands the player a backup, or says why it would not be a whole one. */
export async function backUp(): Promise<void> {
  if (underWay) return;
  underWay = true;
  const { parts, games, incomplete } = await makeBackup().finally(() => {
    underWay = false;
  });
  const save = (kind: string): void =>
    download(`taffy-tangle-${kind}-${localDate()}.json`, 'application/json', parts);
  if (!incomplete) return save('backup');

  dismissFailures();
  const failed = 'The backup failed: this browser’s storage could not be read.';
  if (games === 0) return showFailure(`${failed} Nothing was saved, so please try again.`);
  showFailure(`${failed} You can try again, or save the ${countOf(games, 'game')} within reach.`, {
    label: 'Save a partial backup',
    run: () => save('partial-backup'),
  });
}
