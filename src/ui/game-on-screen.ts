import { useLayoutEffect } from 'preact/hooks';
import { inEnglish } from '../language/language';
import { download } from '../page/download';
import { useScenery } from '../page/scenery/use-scenery';
import { gameTitle } from '../page/words';
import { formatGameFile, writeGameFile } from '../replay/formats/write-file';
import type { GameRecord } from '../replay/record';
import { stretchOf } from './levels/stretches';

let current: GameRecord | null = null;

/** The game being played or watched, so that it can be saved even if its screen fails. */
export const gameOnScreen = (): GameRecord | null => current;

export function useGameOnScreen(record: GameRecord): void {
  const number = record.setup.level?.number;
  useScenery(number ? stretchOf(number) : null);
  useLayoutEffect(() => {
    current = record;
    return () => {
      if (current === record) current = null;
    };
  }, [record]);
}

/** Many scripts write vowels as marks, and some put joiners inside a word. */
const WORD = /[\p{L}\p{N}](\p{Join_Control}?[\p{L}\p{M}\p{N}])*/gu;
/** For any file system, and not cut between a letter and its mark. */
const SHORT_ENOUGH = /^.{1,60}(?!\p{M})/u;

/** Undefined if the title has no letters or digits. */
export const asFileName = (title: string): string | undefined =>
  title.toLowerCase().match(WORD)?.join('-').match(SHORT_ENOUGH)?.[0];

export function fileNameOf({ notes, setup }: GameRecord): string {
  const title = notes.origin === 'daily' ? 'daily' : inEnglish(() => gameTitle(setup));
  return asFileName(notes.name || `${title} ${setup.seed}`) ?? setup.mode;
}

export function downloadGame(record: GameRecord): void {
  download(`${fileNameOf(record)}.taffy.json`, 'application/json', [
    formatGameFile(writeGameFile(record)),
  ]);
}
