import { isObject } from '../game/fields';
import { allCollections, loadEntries } from './entries';
import { LibraryView, textOfDamage } from './games/library';
import { holdsMovesOf } from './games/merge';
import { cardIdOf, receivedRowOf, type Save } from './games/save';
import { lastOpponent, settings } from './settings';

export const BACKUP_FORMAT = 'taffy-tangle-backup';
/** What has been added since the first release stands in new fields, which that release passes over. */
export const BACKUP_VERSION = 1;

export const MAX_BACKUP_BYTES = 256 * 1024 * 1024;

export const isBackup = (data: unknown): data is Record<string, unknown> =>
  isObject(data) && data.format === BACKUP_FORMAT;

export interface Backup {
  /** The JSON text, a game to a part, so that a large one is never made in one piece. */
  readonly parts: readonly string[];
  readonly games: number;
  /** Storage could not be read, so it holds only what this page has. */
  readonly incomplete: boolean;
}

function entryOf(save: Save): object {
  const { file, outline: _, ...filing } = save;
  return { id: cardIdOf(save), ...filing, file: JSON.stringify(file) };
}

/** Everything that the browser keeps. Damaged games go along as they are. */
export async function makeBackup(): Promise<Backup> {
  const view = await LibraryView.open();
  await loadEntries().catch(() => {
    view.incomplete = true;
  });
  const games: string[] = [];
  const heads = await view.heads();
  for (const key of heads.keys()) {
    const row = await view.row(key);
    const twin = receivedRowOf(key);
    const received = twin !== key && heads.has(twin) ? (await view.row(twin)).saves : [];
    for (const save of await view.shown(key, row)) {
      // Saves without a card go along too, or two devices would not come to the same result.
      const earlier = [...row.saves, ...received]
        .filter((other) => other !== save && holdsMovesOf(save, other))
        .map(entryOf);
      games.push(JSON.stringify({ ...entryOf(save), ...(earlier.length > 0 && { earlier }) }));
    }
    if (row.damage !== undefined) {
      const file = textOfDamage(row.damage);
      games.push(JSON.stringify({ id: key, updated: 0, setAside: true, file }));
    }
  }

  const small = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    settings: settings.value,
    tictactoe: { ...lastOpponent.value },
  };
  addEntriesTo(small);
  const parts = [
    `${JSON.stringify(small).slice(0, -1)},"games":[`,
    ...games.map((game, index) => `${index > 0 ? ',' : ''}\n${game}`),
    '\n]}\n',
  ];
  return { parts, games: games.length, incomplete: view.incomplete };
}

/** Puts every collection at its place in a backup. */
function addEntriesTo(backup: Record<string, unknown>): void {
  for (const { rules, all } of allCollections()) {
    let place = backup;
    for (const step of rules.name.split('.')) {
      place[step] ??= {};
      place = place[step] as Record<string, unknown>;
    }
    for (const key of [...all.keys()].sort()) place[key] = all.get(key);
  }
}
