import { signal } from '@preact/signals';
import { Refusal } from '../../game/refusal';
import { navigate } from '../../page/router';
import { messageOf } from '../../page/widgets/awaited';
import { dismissFailures, showFailure, showNews } from '../../page/widgets/toasts';
import { countOf } from '../../page/words';
import { isLevelFile, readLevelFile } from '../../replay/formats/level-file';
import { makeLink, splitLink } from '../../replay/formats/link';
import { unpackText } from '../../replay/formats/open';
import { REFUSE_FILE } from '../../replay/formats/refusals';
import { checkSize, decodeText, parseJson } from '../../replay/formats/text';
import { isBackup, MAX_BACKUP_BYTES, restoreBackup } from '../../storage/backup';
import { addGame } from '../../storage/library';
import { readInSlices } from '../../storage/reading';
import { playLevel, watch } from '../play/games';
import { REFUSE_ADDRESS } from '../refusals';

/** Counts changes to the library, so that an open list can read it again. */
export const libraryChanges = signal(0);

/** Opens games, levels and backups. A single game goes straight to the viewer. */
export async function openFiles(files: readonly File[]): Promise<void> {
  dismissFailures();
  const ids: string[] = [];
  const failures: string[] = [];
  for (const file of files) {
    try {
      const id = await openFile(file);
      if (id) ids.push(id);
    } catch (error) {
      failures.push(
        messageOf(`Cannot open ${file.name}: ${error instanceof Error ? error.message : error}`),
      );
    }
  }
  libraryChanges.value++;
  if (failures.length > 0) showFailure(firstFew(failures));
  if (files.length === 1 && ids.length === 1) watch(ids[0]);
  else if (ids.length > 0) showNews(`${countOf(ids.length, 'game')} opened into the library.`);
}

const firstFew = (sentences: readonly string[]): string =>
  sentences.slice(0, 3).join(' ') +
  (sentences.length > 3 ? ` And ${sentences.length - 3} more.` : '');

/** The id of the game in a file; null for a backup, or for a level, which is started. */
async function openFile(file: File): Promise<string | null> {
  const opening = await file.slice(0, 200).arrayBuffer();
  const mayBeBackup = new TextDecoder()
    .decode(opening)
    .replaceAll('\0', '')
    .includes('taffy-tangle-backup');
  if (!mayBeBackup) checkSize(file.size, 'the file');
  else if (file.size > MAX_BACKUP_BYTES)
    throw REFUSE_FILE.tooLarge({ what: 'the backup', megabytes: MAX_BACKUP_BYTES / 2 ** 20 });

  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const data = mayBeBackup || /^\s*\{.*"(layout|goals)"/s.test(text) ? parseJson(text) : null;
  if (isLevelFile(data)) {
    playLevel(readLevelFile(data));
    return null;
  }
  if (!isBackup(data)) return addGame(await readInSlices(unpackText(text)));

  showNews('Restoring the backup…');
  const { added, known, refusals } = await restoreBackup(data);
  const games = `${countOf(added, 'game')} added, ${known} already here`;
  showNews(`Backup restored, with its scores and levels: ${games}.`, undefined, 'this screen');
  if (refusals.length > 0)
    showFailure(firstFew(refusals.map((refusal) => messageOf(`Left out ${refusal}`))));
  return null;
}

/** Opens a pasted link, or the pasted text of a game file. */
export async function openPasted(text: string): Promise<void> {
  dismissFailures();
  try {
    const link = splitLink(text);
    if (!link && !text.trim().startsWith('{')) throw REFUSE_ADDRESS.notAReplayLink();
    navigate(makeLink(await readInSlices(unpackText(text)), link?.place ?? undefined));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showFailure(messageOf(`Cannot open that: ${error.message}`));
  }
}
