import { designWarningsOf } from '../../game/design-warnings';
import type { Level } from '../../game/level';
import { faultsOfLevel } from '../../game/level';
import type { LevelField } from '../../game/mechanic';
import { PARTS } from '../../game/notation';
import { type Refusal, refusalsOf } from '../../game/refusal';
import type { Warning } from '../../game/warnings';
import { asSentence } from '../../page/words';
import { basicsOf, checkDeal, MECHANIC_FIELDS, withGoalsOf } from '../../replay/formats/level-file';
import { type Draft, fileOf } from './draft';

export interface Checked {
  /** As much of it as makes sense, for drawing. It can be played only if there are no faults. */
  readonly level: Level;
  readonly faults: readonly Warning[];
  readonly warnings: readonly Warning[];
}

/** Of a list, the entries that can be read along with those before them. */
function readSoundPart(
  { parse }: LevelField,
  raw: unknown,
  { layout }: Draft,
  faults: Refusal[],
): unknown {
  let value: unknown;
  function isRead(part: unknown): boolean {
    const found = refusalsOf(() => {
      value = parse(part, layout, PARTS);
    });
    faults.push(...found);
    return found.length === 0;
  }
  const sound: unknown[] = [];
  if (!Array.isArray(raw)) isRead(raw);
  else for (const entry of raw) if (isRead([...sound, entry])) sound.push(entry);
  return value;
}

/** Everything that is wrong with a draft, where opening its file would name only the first. */
export function checkDraft(draft: Draft): Checked {
  const faults: Refusal[] = [];
  const options = MECHANIC_FIELDS.flatMap((field) => {
    const raw = draft.fields[field.key];
    return raw ? [[field.key, readSoundPart(field, raw, draft, faults)]] : [];
  });
  const file = fileOf({ ...draft, name: draft.name.trim(), intro: draft.intro.trim() });
  const level = withGoalsOf({ ...basicsOf(file), ...Object.fromEntries(options) }, file.goals);
  faults.push(...faultsOfLevel(level), ...refusalsOf(() => checkDeal(level)));
  // A goal that is at fault would be called out of reach as well.
  const isNew = ({ place }: Warning): boolean =>
    place.field?.[0] !== 'goals' ||
    !faults.some((fault) => String(fault.place.field) === String(place.field));
  const distinct = new Map(faults.map((fault) => [fault.sentence, fault]));
  return { level, faults: [...distinct.values()], warnings: designWarningsOf(level).filter(isNew) };
}

export const playableOf = ({ level, faults }: Checked): Level | null =>
  faults.length > 0 ? null : level;

/** Where a file's refusal speaks of JSON, the editor has words of its own. */
const OWN_WORDS: Record<string, string> = {
  noGoals: 'It has no goal yet. Add one under Rules.',
  noRoomToMove: 'The board has no room for a move, however its taffies are arranged.',
};

export const wordsOf = ({ code, sentence }: Warning): string =>
  OWN_WORDS[code] ?? asSentence(sentence);

export const UNREADABLE = 'Its text cannot be read, so this is the last version that could.';
