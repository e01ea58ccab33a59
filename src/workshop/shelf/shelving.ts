import { Refusal } from '../../game/refusal';
import { causeOf } from '../../game/refusal-words';
import { firstFew } from '../../page/move-words';
import { dismissFailures, showFailure, showNews } from '../../page/widgets/toasts';
import { LIMITS } from '../../replay/formats/level-file';
import { unpackText } from '../../replay/formats/open';
import { checkSize, decodeText, looksLikeJson } from '../../replay/formats/text';
import { newId } from '../../storage/fields';
import { listShelf, type Shelved, shelve, shelved } from '../../storage/shelf';
import { type Draft, MOST_CHARACTERS, readDraft, textOf } from '../draft/draft';
import { readShelved } from '../draft/history';
import { t } from '../messages/shelf';

export function isOnShelf(draft: Draft): boolean {
  const text = textOf(draft);
  return listShelf().some((each) => textOf(readShelved(each).draft) === text);
}

/** Puts a level on the shelf, unless one just like it is there. Says whether it did. */
export function keep(draft: Draft, text = textOf(draft)): boolean {
  const isNew = !isOnShelf(draft);
  if (isNew) shelve(newId(), { text });
  return isNew;
}

/** "Rock Pool 2", or the first higher number that is free. */
export function duplicate(draft: Draft): void {
  const taken = listShelf().map((each) => readShelved(each).draft.name);
  const stem = draft.name.replace(/ \d+$/, '');
  const nameWith = (number: number): string =>
    `${stem.slice(0, LIMITS.name - ` ${number}`.length)} ${number}`;
  let number = 2;
  while (taken.includes(nameWith(number))) number++;
  shelve(newId(), { text: textOf({ ...draft, name: nameWith(number) }) });
}

export function remove(level: Shelved, name: string): void {
  shelve(level.id, null);
  // Another tab may have brought it back meanwhile, with newer work.
  const undo = (): void => void (shelved(level.id) ?? shelve(level.id, level));
  showNews(t.deleted({ name }), { label: t.bringBack(), run: undo });
}

/** A file that is not playable yet comes in too, with its comments. */
export async function importFiles(files: readonly File[]): Promise<void> {
  dismissFailures();
  const failures: string[] = [];
  let [added, known] = [0, 0];
  for (const file of files) {
    try {
      checkSize(file.size, 'file');
      const text = decodeText(new Uint8Array(await file.arrayBuffer()));
      const draft = readDraft(unpackText(text));
      const staysAsTyped = looksLikeJson(text) && text.length <= MOST_CHARACTERS;
      if (keep(draft, staysAsTyped ? text : undefined)) added++;
      else known++;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      failures.push(t.cannotImport({ name: file.name, cause: causeOf(error) }));
    }
  }
  if (failures.length > 0) showFailure(firstFew(failures));
  if (added + known > 0) showNews(t.imported({ added, known }));
}
