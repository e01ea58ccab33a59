import { type Signal, signal } from '@preact/signals';
import { makeAction } from '../../game/actions';
import type { GameWorld } from '../../game/world';
import { variationStart } from '../../replay/edit';
import { checksumOf } from '../../replay/formats/checksum';
import { writeGameFile } from '../../replay/formats/write-file';
import type { GameRecord } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import type { Writing } from '../database';
import { newId, timeAfter } from '../fields';
import { send, type Unsaved } from '../outbox';
import { identityOf, positionsOf } from './identity';
import { completed, latestOf, mergeSaves, playedIn } from './merge';
import { type JournalMove, journalMoves, openRow, type Place, writeRow } from './rows';
import { cardIdOf, type Filing, firstSave, rowOf, type Save } from './save';
import { outlineOf } from './summary';

/** An open game and its place in the library. */
export class SavedGame {
  /** Called when this copy turns out to have gone another way than another tab's. */
  onParted?: () => void;
  private readonly writer = newId();
  private readonly cardId: Signal<string>;
  private filing: Filing;
  /** The last time that it was whole. What is missing since then has been deleted. */
  private whole: Save;
  /** The moves made since the last write, or null if anything else has changed too. */
  private moves: JournalMove[] | null = [];
  /** The end of the main line, if the player stands there. */
  private end: MoveNode | null = null;

  private readonly change: Unsaved = {
    label: this.writer,
    saves: () => [this.toSave()],
    write: (transaction) => this.write(transaction),
  };

  /** `record` is `save` replayed. `place` is where that lies in the database, if it does. */
  constructor(
    readonly record: GameRecord,
    save: Save,
    private place: Place | null = null,
  ) {
    const { file: _, outline: __, ...filing } = save;
    this.filing = filing;
    this.whole = save;
    this.cardId = signal(cardIdOf(filing));
    this.findEnd();
  }

  /** Puts a game into the library. */
  static add(record: GameRecord): SavedGame {
    const file = writeGameFile(record);
    const game = new SavedGame(record, firstSave(record, file, identityOf(file)));
    void game.save();
    return game;
  }

  /** It changes with the first save, after which it tells this copy from another tab's. */
  get id(): string {
    return this.cardId.value;
  }

  get received(): boolean {
    return this.filing.received;
  }

  get setAside(): boolean {
    return this.filing.setAside;
  }

  /** Stores the game as it now is. Resolves once that has been tried. */
  save(changes: Partial<Pick<Filing, 'setAside' | 'updated' | 'named'>> = {}): Promise<void> {
    this.moves = null;
    this.findEnd();
    return this.send(changes);
  }

  /** The same after the player has done something in the game, which now stands at `world`. */
  savePlay(world: GameWorld): Promise<void> {
    const { record, end, writer } = this;
    const { parent, action, thinkMs, ending } = record.position;
    // Only `changed` must keep rising. A clock that was once wrong must not date all later play.
    const [updated, changed] = [Date.now(), timeAfter(this.filing.changed)];
    // Any other action may raise the file's version.
    const goesOn =
      action?.type === 'swap' && end && parent === end && !ending && !record.finishedAt;
    if (!goesOn || this.setAside) return this.save({ updated, setAside: false });

    this.end = record.position;
    this.moves?.push({
      action: makeAction(record.setup.rules, action),
      thinkMs,
      checksum: checksumOf(world),
      outline: outlineOf(record, world),
      updated,
      changed,
      writer,
    });
    return this.send({ updated, changed });
  }

  rename(name: string | null): Promise<void> {
    this.record.notes.name = name;
    return this.save({ named: timeAfter(this.filing.named) });
  }

  private send(changes: Partial<Filing>): Promise<void> {
    const { filing, writer } = this;
    this.filing = { ...filing, writer, changed: timeAfter(filing.changed), ...changes };
    this.cardId.value = cardIdOf(this.filing);
    return send(this.change);
  }

  private findEnd(): void {
    const { record } = this;
    const { position, finishedAt } = record;
    const isEnd = !finishedAt && position.children.length === 0;
    this.end = isEnd && !variationStart(record, position) ? position : null;
  }

  private toSave(): Save {
    const file = writeGameFile(this.record);
    const present = positionsOf(file);
    const pruned = [...playedIn(this.whole)].filter((position) => !present.has(position)).sort();
    if (file.finished !== this.whole.file.finished) {
      this.filing = { ...this.filing, decided: timeAfter(this.filing.decided) };
    }
    this.whole = { ...this.filing, pruned, file, outline: outlineOf(this.record) };
    return this.whole;
  }

  private async write(transaction: Writing): Promise<void> {
    const { place, moves } = this;
    const row = rowOf(this.filing);
    // Until the write has gone through, so that after a failure the game is written whole.
    this.place = null;
    this.moves = [];
    this.place = place && moves && (await journalMoves(transaction, row, place, moves));
    if (this.place) return;

    const kept = await openRow(transaction, row);
    let save = this.toSave();
    if (
      !save.received &&
      !this.record.setup.level?.puzzle &&
      latestOf(mergeSaves(kept, [save])).length > Math.max(1, latestOf(kept).length)
    ) {
      // Another tab has shown how the game goes on from here, so this is as good as an undo, which only a puzzle has free.
      this.record.notes.assisted = true;
      save = this.toSave();
      this.onParted?.();
    }
    this.moves = [];
    const saves = mergeSaves(kept, [save]);
    this.learnFrom(completed(save, saves));
    const revision = await writeRow(transaction, row, saves);
    if (latestOf(saves).includes(save)) {
      this.place = { revision, index: saves.indexOf(save), writer: save.writer };
    }
  }

  /** Another tab may have named the game, or given help with it. */
  private learnFrom({ named, file }: Save): void {
    const { name = null, undos, hints, assisted } = file;
    Object.assign(this.record.notes, { name, undos, hints, assisted });
    this.filing = { ...this.filing, named };
  }
}
