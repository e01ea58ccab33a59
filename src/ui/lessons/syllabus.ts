import { ruleOfAction } from '../../game/action-rules';
import type { Game } from '../../game/game';
import type { Mechanic } from '../../game/mechanic';
import { Moves } from '../../game/resources';
import type { Tool } from '../../view/look';
import { lookOf } from '../../view/looks';
import { type Lesson, LessonFinder, nameOfLesson } from './find-lesson';

/** What is known of the player. */
export interface Pupil {
  hasSeen(lesson: string): boolean;
  /** In this game, by a move of their own. */
  hasDone(lesson: string): boolean;
  /** They have won with it often enough to need no lesson. */
  knows(mechanic: Mechanic): boolean;
  /** Those that they may use now. */
  readonly tools: readonly Tool[];
}

/** The most pressing lesson that a game can give as it stands: what the level is about comes first. */
export function nextLesson(game: Game, pupil: Pupil): Lesson | undefined {
  const finder = new LessonFinder(game);
  const { mechanics, combos } = game.world.ruleset;
  const isOpening = game.world.read(Moves) === 0;

  function* lessonsOf(some: readonly Mechanic[]): Generator<Lesson | undefined> {
    for (const mechanic of some.filter((each) => !pupil.knows(each))) {
      // A mechanic's lessons come in their order.
      const [type, text] =
        Object.entries(lookOf(mechanic.name)?.lessons ?? {}).find(
          ([each]) => !pupil.hasSeen(nameOfLesson(mechanic, each)),
        ) ?? [];
      if (type && text) yield finder.ofMechanic(mechanic, type, text);
    }
  }

  function* inOrder(): Generator<Lesson | undefined> {
    if (isOpening && !pupil.hasSeen('swap')) yield finder.firstSwap();
    yield* lessonsOf(mechanics.filter(({ special }) => !special));
    for (const { name } of combos) if (!pupil.hasSeen(name)) yield finder.ofCombo(name);
    yield* lessonsOf(mechanics.filter(({ special }) => special));
    for (const tool of pupil.tools) {
      if (!pupil.hasSeen(tool.type) && !ruleOfAction(tool.type).followsTheEnd)
        yield finder.ofTool(tool);
    }
  }

  for (const lesson of inOrder()) if (lesson && !pupil.hasDone(lesson.name)) return lesson;
}
