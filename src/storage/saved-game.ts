import { writeGameFile } from '../replay/formats/write-file';
import type { GameRecord } from '../replay/record';
import { writerOf } from './database';
import { newId, renamed, send } from './outbox';
import { type Filing, summariseGame } from './summary';

/** A game and its place in the library. */
export class SavedGame {
  /** `writer` names this copy in the revisions that it stores; it may overwrite its own at will. */
  constructor(
    readonly record: GameRecord,
    public filing: Filing = { id: newId(), revision: '', updated: Date.now(), setAside: false },
    private readonly writer: string = newId(),
  ) {}

  /** It changes if another tab has saved the same game, so that neither overwrites the other. */
  get id(): string {
    return renamed.value.get(this.writer) ?? this.filing.id;
  }

  /** Whether a stored revision is one that this copy has read or written, and not another tab's. */
  knows(revision: string): boolean {
    return revision === this.filing.revision || writerOf(revision) === this.writer;
  }

  save(changes: Partial<Pick<Filing, 'updated' | 'setAside'>> = {}): Promise<void> {
    this.filing = { ...this.filing, ...changes };
    const file = writeGameFile(this.record);
    const filing = { ...this.filing, id: this.id, revision: `${this.writer}:${newId()}` };
    const summary = summariseGame(this.record, filing, file);
    return send({ summary, text: JSON.stringify(file), base: this.filing.revision });
  }
}
