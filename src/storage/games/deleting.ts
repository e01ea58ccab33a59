import { writing } from '../database';
import { tried, withdraw } from '../outbox';
import { announce } from '../tabs';
import { holdsMovesOf, latestBy, mergeSaves, without } from './merge';
import { readRow, sendSave, writeRow } from './rows';
import { receivedRowOf, rowOf, type Save, splitCardId } from './save';

// Deleting is the one change that is no merge, so a backup brings a deleted game back.

/** Deletes a card, or a damaged row. Returns a function that brings it back. */
export async function deleteGame(id: string): Promise<() => Promise<void>> {
  const { row, writer } = splitCardId(id);
  // A received copy that the card was hiding goes with it.
  const rows = [...new Set([row, receivedRowOf(row)])];
  await tried();
  const waiting = withdraw((save) => rows.includes(rowOf(save)));

  function divide(stored: readonly Save[][]): { kept: Save[][]; gone: Save[] } {
    const all = stored.map((saves, index) =>
      mergeSaves(
        saves,
        waiting.filter((save) => rowOf(save) === rows[index]),
      ),
    );
    const card = latestBy(all[0], writer);
    const kept = all.map((saves) => without(saves, (save) => !!card && holdsMovesOf(card, save)));
    return { kept, gone: all.flat().filter((save) => !kept.flat().includes(save)) };
  }

  const { gone, damage } = await writing(async (transaction) => {
    const stored = await Promise.all(rows.map((each) => readRow(transaction, each)));
    const { kept, gone } = divide(stored.map(({ saves }) => saves));
    for (const [index, saves] of kept.entries()) {
      const isOthersDamage = index > 0 && stored[index].damage !== undefined;
      if (!isOthersDamage) await writeRow(transaction, rows[index], saves);
    }
    return { gone, damage: stored[0].damage };
  }).catch((error) => {
    // Without storage, a game that only this page holds can still be deleted.
    if (waiting.length === 0) throw error;
    const { kept, gone } = divide(rows.map(() => []));
    kept.flat().forEach(sendSave);
    return { gone, damage: undefined };
  });
  announce();

  return async () => {
    gone.forEach(sendSave);
    await tried();
    if (damage !== undefined) {
      await writing((transaction) => transaction.objectStore('saves').put(damage, row));
    }
    announce();
  };
}

/** Forgets a board that was dealt and left, unless another tab has played on it. */
export async function forgetIfUnplayed(id: string): Promise<void> {
  const { row } = splitCardId(id);
  const isUnplayed = (save: Save): boolean => rowOf(save) === row && save.outline.size === 0;
  await tried();
  withdraw(isUnplayed);
  await writing(async (transaction) => {
    const { saves, damage } = await readRow(transaction, row);
    if (damage === undefined && saves.every(isUnplayed)) await writeRow(transaction, row, []);
    // If it fails, an unplayed board stays, which no list shows.
  }).catch(() => {});
}
