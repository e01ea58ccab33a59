import { download } from '../../page/download';
import { eventLog } from '../../replay/formats/event-log';
import type { Work } from '../../replay/playing';
import { type GameRecord, lastOfMainLine } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import { inSlices, unlessCancelled } from '../../storage/slices';
import { fileNameOf } from '../game-on-screen';

/** Gathering text into blobs of this size lets the browser move a long log out of memory as it grows. */
const BLOB_LENGTH = 2 ** 19;

function* writeLog(record: GameRecord, end: MoveNode): Work<BlobPart[]> {
  const blobs: Blob[] = [];
  let rest = '';
  for (const { ply, text } of eventLog(record, end)) {
    rest += text;
    if (rest.length > BLOB_LENGTH) {
      blobs.push(new Blob([rest]));
      rest = '';
    }
    yield ply;
  }
  return [...blobs, rest];
}

let underWay = false;

export async function exportEvents(record: GameRecord): Promise<void> {
  if (underWay) return;
  underWay = true;
  const end = lastOfMainLine(record);
  await inSlices('exporting', writeLog(record, end), () => end.ply)
    .then((parts) => download(`${fileNameOf(record)}.events.jsonl`, 'application/jsonl', parts))
    .catch(unlessCancelled)
    .finally(() => {
      underWay = false;
    });
}
