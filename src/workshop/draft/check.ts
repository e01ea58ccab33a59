import { makeCell } from '../../game/cell-names';
import { designWarningsOf } from '../../game/design-warnings';
import { planFalls } from '../../game/falls';
import type { Level } from '../../game/level';
import { faultsOfLevel, sketchLevel } from '../../game/level';
import type { LevelField } from '../../game/mechanic';
import { PARTS } from '../../game/notation';
import { TAFFIES_GOAL } from '../../game/puzzle';
import { type Refusal, refusals, refusalsOf } from '../../game/refusal';
import { describeCause } from '../../game/refusal-words';
import type { Warning } from '../../game/warnings';
import type { Words } from '../../language/language';
import { basicsOf, checkDeal, MECHANIC_FIELDS, withGoalsOf } from '../../replay/formats/level-file';
import { t } from '../messages/faults';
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

const REFUSE = refusals({ floats: t.floats });

/** A puzzle is mostly gaps, so it is what floats over one that is at fault. */
function floatingIn(level: Level, gap: Refusal): Refusal {
  const cells = planFalls(sketchLevel(level)).map(({ from }) => makeCell(level.layout, from));
  // A gap may also be fed from elsewhere than above.
  if (cells.length === 0) return gap;
  return REFUSE.floats({ cell: cells[0] }).at({ field: ['layout'], cells });
}

/** As much of a draft as makes sense. What cannot be read of its fields is added to `faults`. */
export function levelOf(draft: Draft, faults: Refusal[] = []): Level {
  const options = MECHANIC_FIELDS.flatMap((field) => {
    const raw = draft.fields[field.key];
    return raw ? [[field.key, readSoundPart(field, raw, draft, faults)]] : [];
  });
  const file = fileOf({ ...draft, name: draft.name.trim(), intro: draft.intro.trim() });
  return withGoalsOf({ ...basicsOf(file), ...Object.fromEntries(options) }, file.goals);
}

/** Everything that is wrong with a draft, where opening its file would name only the first. */
export function checkDraft(draft: Draft): Checked {
  const faults: Refusal[] = [];
  const level = levelOf(draft, faults);
  const misfits = faultsOfLevel(level).map((fault) =>
    level.puzzle && fault.code === 'gapWouldFill' ? floatingIn(level, fault) : fault,
  );
  faults.push(...misfits, ...refusalsOf(() => checkDeal(level)));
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
const OWN_WORDS: Record<string, Words> = { noGoals: t.noGoals, noRoomToMove: t.noRoomToMove };

const isOfTaffies = ({ place }: Warning): boolean =>
  String(place.field) === `goals,${TAFFIES_GOAL.name}`;

/** A puzzle that has not been begun. It is no one's mistake. */
export const isBlank = (fault: Warning): boolean =>
  fault.code === 'goalAbsent' && isOfTaffies(fault);

/** What a fault says that a puzzle cannot have, if it is of that sort. */
export const chanceNamedBy = ({ code, values }: Warning): string | null =>
  code === 'chanceInPuzzle' && 'what' in values ? String(values.what) : null;

export function wordsOf(fault: Warning): string {
  const { code, place } = fault;
  if (isBlank(fault)) return t.blank();
  if (code === 'goalNeedsRule' && isOfTaffies(fault)) return t.onlyPuzzle();
  const what = chanceNamedBy(fault);
  if (what) return t.chance({ what });
  if (code === 'undealtInPuzzle') {
    const cells = place.cells ?? [];
    return t.needsColour({ count: cells.length, cell: cells[0] });
  }
  return OWN_WORDS[code]?.() ?? describeCause(fault);
}
