import type { Goal } from '../game/goals';
import { MECHANICS } from '../game/mechanics';
import { UNTITLED } from '../replay/formats/level-file';
import { UNTITLED_PUZZLE } from './draft/draft';
import { t as levels } from './messages/levels';

/** A level's name as it was typed. Until one is, its file has an English one, which is shown translated. */
export function shownName(name: string): string {
  if (name === UNTITLED) return levels.untitledLevel();
  return name === UNTITLED_PUZZLE ? levels.untitledPuzzle() : name;
}

/** A piece's name is written to stand within a sentence. Here it stands alone. */
export const asLabel = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

export const goalName = (goal: Goal): string => asLabel(goal.noun());

/** A switch lets a mechanic's pieces into a level, so it is named as their goal is. */
export function switchName(key: string): string {
  const goal = MECHANICS.find(({ levelField }) => levelField?.key === key)?.goal;
  return goal ? goalName(goal) : asLabel(key);
}
