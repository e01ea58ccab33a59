import { download } from '../../page/download';
import { dismissFailures, showFailure } from '../../page/widgets/toasts';
import { makeBackup } from '../../storage/backup';
import { localDate } from '../../storage/dates';
import { t } from './messages/backup';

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
  if (games === 0) return showFailure(`${t.failed()} ${t.nothingSaved()}`);
  showFailure(`${t.failed()} ${t.someInReach({ count: games })}`, {
    label: t.savePartial(),
    run: () => save('partial-backup'),
  });
}
