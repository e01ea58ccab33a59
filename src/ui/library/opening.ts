import { Refusal } from '../../game/refusal';
import { causeOf } from '../../game/refusal-words';
import { t as storage } from '../../page/messages/storage';
import { firstFew } from '../../page/move-words';
import { navigate } from '../../page/router';
import { dismissFailures, showFailure, showNews, showWarning } from '../../page/widgets/toasts';
import { isLevelFile, readLevelFile } from '../../replay/formats/level-file';
import { makingLink, splitLink } from '../../replay/formats/link';
import { challengeIn, holdsLink, unpackText } from '../../replay/formats/open';
import { REFUSE_FILE } from '../../replay/formats/refusals';
import { checkSize, decodeText, looksLikeJson, parseJson } from '../../replay/formats/text';
import { BACKUP_FORMAT, isBackup, MAX_BACKUP_BYTES } from '../../storage/backup';
import { addGame } from '../../storage/games/library';
import { hasUnsaved } from '../../storage/outbox';
import { pace, paced, readInSlices } from '../../storage/slices';
import { watch } from '../play/games';
import { REFUSE_ADDRESS } from '../refusals';
import { t } from './messages/opening';
import { playLevel } from './play-level';
import { restore } from './restoring';

/** Its game must not go to the library or the viewer, which would show its moves. */
class ChallengeCode {
  constructor(readonly code: string) {}
}

/** As `unpackText`, which also refuses a damaged challenge. */
function unpack(text: string): unknown {
  const data = unpackText(text);
  const code = challengeIn(text);
  return code === undefined ? data : new ChallengeCode(code);
}

const openChallenge = (code: string): void => navigate(`#/challenge/${code}`);

/** Opens games, levels and backups. A single game goes straight to the viewer. */
export async function openFiles(files: readonly File[]): Promise<void> {
  dismissFailures();
  const ids: string[] = [];
  const failures: string[] = [];
  for (const file of files) {
    let describeFailure = t.cannotOpen;
    try {
      const data = await readFile(file);
      if (data instanceof ChallengeCode) openChallenge(data.code);
      else if (isBackup(data)) {
        describeFailure = t.cannotRestore;
        await restore(data);
      } else if (isLevelFile(data)) await playLevel(readLevelFile(data));
      else ids.push(await addGame(await readInSlices(data)));
    } catch (error) {
      failures.push(describeFailure({ name: file.name, cause: causeOf(error) }));
    }
  }
  if (ids.length > 0 && hasUnsaved()) showWarning(storage.full());
  if (failures.length > 0) showFailure(firstFew(failures));
  if (files.length === 1 && ids.length === 1) watch(ids[0]);
  else if (ids.length > 0) showNews(t.opened({ count: ids.length }));
}

/** Only what is in a file tells a backup, which may be far larger than a game or a level. */
async function readFile(file: File): Promise<unknown> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw REFUSE_FILE.tooLarge({ what: 'file', megabytes: MAX_BACKUP_BYTES / 2 ** 20 });
  }
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  await pace();
  const data = text.includes(BACKUP_FORMAT) ? parseJson(text) : null;
  if (isBackup(data)) return data;
  checkSize(file.size, 'file');
  return data ?? unpack(text);
}

/** Opens a pasted link, or the pasted text of a game, a level or a backup. */
export async function openPasted(text: string): Promise<void> {
  dismissFailures();
  try {
    const link = splitLink(text);
    if (!holdsLink(text) && !looksLikeJson(text)) throw REFUSE_ADDRESS.notAReplayLink();
    const data = unpack(text);
    if (data instanceof ChallengeCode) openChallenge(data.code);
    else if (isBackup(data)) await restore(data);
    else if (isLevelFile(data)) await playLevel(readLevelFile(data));
    else navigate(await paced(makingLink(await readInSlices(data), link?.place ?? undefined)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showFailure(t.cannotOpenPasted({ cause: causeOf(error) }));
  }
}
