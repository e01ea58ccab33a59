import { useLayoutEffect } from 'preact/hooks';
import { download } from '../page/download';
import { gameTitle } from '../page/words';
import { formatGameFile, writeGameFile } from '../replay/formats/write-file';
import type { GameRecord } from '../replay/record';

let current: GameRecord | null = null;

/** The game being played or watched, so that it can be saved even if its screen fails. */
export const gameOnScreen = (): GameRecord | null => current;

export function useGameOnScreen(record: GameRecord): void {
  useLayoutEffect(() => {
    current = record;
    return () => {
      if (current === record) current = null;
    };
  }, [record]);
}

export function fileNameOf({ notes, setup }: GameRecord): string {
  const words = (notes.name || `${gameTitle(setup)} ${setup.seed}`)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join('-').slice(0, 60) ?? setup.mode;
}

export function downloadGame(record: GameRecord): void {
  download(`${fileNameOf(record)}.taffy.json`, 'application/json', [
    formatGameFile(writeGameFile(record)),
  ]);
}
