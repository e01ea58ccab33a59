import { type GameRecord, gameAt } from '../../replay/record';
import { type MoveNode, pathTo } from '../../replay/tree';
import { lookOf } from '../../view/looks';
import { LessonFinder } from './find-lesson';

const known = new WeakMap<MoveNode, readonly string[]>();

/** The lessons that a move would have served for. What is built into the board acts by itself, so it has none. */
function lessonsIn(record: GameRecord, { parent, action, summary }: MoveNode): string[] {
  if (!parent || action?.type !== 'swap') return [];
  const game = gameAt(record, parent);
  const finder = new LessonFinder(game, [action]);
  const names = game.world.ruleset.mechanics
    .filter(({ part }) => part)
    .flatMap((mechanic) =>
      Object.entries(lookOf(mechanic.name)?.lessons ?? {}).flatMap(
        ([type, text]) => finder.ofMechanic(mechanic, type, text)?.name ?? [],
      ),
    );
  return summary.combo ? [...names, summary.combo] : names;
}

/** Whether the player has done what a lesson teaches, on the way to `end`. */
export const isDone = (record: GameRecord, end: MoveNode, lesson: string): boolean =>
  pathTo(end).some((node) => {
    const names = known.get(node) ?? lessonsIn(record, node);
    known.set(node, names);
    return names.includes(lesson);
  });
