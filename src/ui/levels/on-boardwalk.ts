import type { Level } from '../../game/level';
import { BOARDWALK, FORMER_FORMS } from '../../replay/formats/boardwalk';
import { sameLevel } from '../../replay/formats/level-file';
import { keyOfLevel } from '../../storage/progress/level-progress';

/** Whether a level is what its number says, as it is now or as it was once released. A file can claim any. */
export function isOnBoardwalk(level: Level): boolean {
  const number = level.number ?? 0;
  return (
    sameLevel(level, BOARDWALK[number - 1]) ||
    Boolean(FORMER_FORMS[number]?.includes(keyOfLevel(level)))
  );
}
