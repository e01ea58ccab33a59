import { batch, computed, signal } from '@preact/signals';
import { Refusal } from '../../game/refusal';
import { showNews } from '../../page/widgets/toasts';
import { parseJson } from '../../replay/formats/text';
import { type ShelfText, shelve, shelved } from '../../storage/shelf';
import { t } from '../messages/editor';
import { checkDraft } from './check';
import { blankDraft, type Draft, readDraft, textOf } from './draft';

const MOST_UNDOS = 200;

/** A draft, and the text that it has in the text view and on the shelf. */
export interface Revision extends ShelfText {
  readonly draft: Draft;
  /** Why `unreadable` is. */
  readonly refusal?: Refusal;
}

export const revisionOf = (draft: Draft): Revision => ({ draft, text: textOf(draft) });

/** The text is kept as it was typed, with its comments. If it cannot be read, the draft stays as it was. */
function typedOver({ draft, text }: Revision, typed: string): Revision {
  try {
    return { draft: readDraft(parseJson(typed)), text: typed };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return { draft, text, unreadable: typed, refusal };
  }
}

export function readShelved({ text, unreadable }: ShelfText): Revision {
  const revision = typedOver(revisionOf(blankDraft()), text);
  return unreadable === undefined ? revision : typedOver(revision, unreadable);
}

export const warnOfLoss = (text: string): void => showNews(text, undefined, 'this screen');

const isSame = (a: ShelfText, b: ShelfText): boolean =>
  a.text === b.text && a.unreadable === b.unreadable;

/** One level on the workbench. Every change can be undone, and is on the shelf at once. */
export class DraftHistory {
  private readonly steps;
  /** What a stroke that is under way would make of it. */
  readonly preview = signal<Draft | null>(null);
  readonly draft = computed(() => this.preview.value ?? this.revision.draft);
  readonly checked = computed(() => checkDraft(this.draft.value));
  /** Changes in a row to one field are undone together. */
  private lastField: string | null = null;
  /** What the shelf held when this last looked. */
  private known: ShelfText | null;

  constructor(
    readonly id: string,
    first: Revision,
  ) {
    this.steps = signal({ all: [first], at: 0 });
    this.known = shelved(id);
  }

  get revision(): Revision {
    const { all, at } = this.steps.value;
    return all[at];
  }

  get canUndo(): boolean {
    return this.steps.value.at > 0;
  }

  get canRedo(): boolean {
    const { all, at } = this.steps.value;
    return at < all.length - 1;
  }

  change(draft: Draft, field: string | null = null): void {
    const next = revisionOf(draft);
    batch(() => {
      this.preview.value = null;
      if (next.text === textOf(this.revision.draft)) return;
      if (this.revision.refusal) warnOfLoss(t.textLost());
      this.push(next, field);
      this.save();
    });
  }

  type(text: string): void {
    this.push(typedOver(this.revision, text), 'text');
    this.save();
  }

  /** The next change is a step of its own, whatever its field. */
  endStep(): void {
    this.lastField = null;
  }

  undo(): void {
    if (this.canUndo) this.step(-1);
  }

  redo(): void {
    if (this.canRedo) this.step(1);
  }

  /** A new level is not on the shelf until something is done with it. */
  save(): void {
    const { revision } = this;
    const stored = shelved(this.id);
    this.known = revision;
    if (!stored || !isSame(stored, revision)) shelve(this.id, revision);
  }

  /** Takes up what another tab or a backup has made of it, as one more step. */
  follow(stored: ShelfText | null): void {
    if (!stored || (this.known && isSame(stored, this.known))) return;
    this.known = stored;
    this.push(readShelved(stored), null);
  }

  private push(revision: Revision, field: string | null): void {
    const { all, at } = this.steps.peek();
    const kept = all
      .slice(0, field !== null && field === this.lastField ? at : at + 1)
      .slice(-MOST_UNDOS);
    this.steps.value = { all: [...kept, revision], at: kept.length };
    this.lastField = field;
  }

  private step(direction: 1 | -1): void {
    const { all, at } = this.steps.peek();
    this.steps.value = { all, at: at + direction };
    this.endStep();
    this.save();
  }
}
