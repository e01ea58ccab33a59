import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { playSound } from '../../audio/sounds';
import { ruleOfAction } from '../../game/action-rules';
import { type Action, cellsOf } from '../../game/actions';
import type { Transition } from '../../game/board-state';
import { makeCell } from '../../game/cell-names';
import { rulesOf } from '../../game/level';
import type { Mechanic } from '../../game/mechanic';
import { mechanicsOf } from '../../game/ruleset';
import { ALL_STARS } from '../../game/scoring';
import { movesLeft } from '../../game/turns';
import { BOARDWALK } from '../../replay/formats/boardwalk';
import { STEPS_AT_ONCE } from '../../replay/playing';
import { gameAt } from '../../replay/record';
import { lessonsSeen } from '../../storage/progress/lessons-seen';
import { levelWins } from '../../storage/progress/level-progress';
import { changeSettings, settings } from '../../storage/settings';
import { LEVELS_A_STRETCH } from '../levels/stretches';
import { FEW_MOVES } from '../play/cue';
import type { Guide } from '../play/guide';
import type { PlayController } from '../play/play-controller';
import { isDone } from './already-done';
import { type Lesson, MAKING } from './find-lesson';
import { LessonView } from './lesson-view';
import { t } from './messages/lessons';
import { nextLesson } from './syllabus';

const MOST_IN_A_GAME = 3;
/** After a lesson's own move, the player makes so many alone. */
const MOVES_ALONE = 2;

const hasSeen = (name: string): boolean =>
  name === 'swap' ? settings.value.taught : Boolean(lessonsSeen.get(name));

function noteSeen({ name }: Lesson): void {
  if (name === 'swap') changeSettings({ taught: true });
  else lessonsSeen.add(name, true);
}

const knows = (mechanic: Mechanic): boolean =>
  BOARDWALK.filter(
    (level, index) =>
      levelWins.get(index + 1) &&
      mechanicsOf({ rules: rulesOf(level), level }).some((each) => each === mechanic),
  ).length >= LEVELS_A_STRETCH;

/** Gives the lessons of one game. A lesson is no hint, so the game stays unassisted. */
export class Tutor implements Guide {
  readonly lesson = signal<Lesson | null>(null);
  /** Counts the other moves that were tried, each of which starts the hand again. */
  private readonly misses = signal(0);
  /** A tool's first use is only shown, and then wound back, so that it costs no star. */
  private trial: Transition | null = null;
  private given = 0;
  private quietUntil = 0;

  constructor(private readonly controller: PlayController) {}

  standBy(): void {
    const { controller } = this;
    const { record, node, world, ending } = controller.session;
    if (!settings.value.lessons || this.lesson.value || ending) return;
    if (this.given >= MOST_IN_A_GAME || node.ply < this.quietUntil) return;
    // The last moves decide the game, and are the player's own.
    if (movesLeft(world) <= FEW_MOVES) return;
    const tools = controller.tools.filter((tool) => controller.offers(tool));
    const hasDone = (name: string): boolean => isDone(record, node, name);
    const lesson = nextLesson(gameAt(record, node), { hasSeen, hasDone, knows, tools });
    if (!lesson) return;
    this.lesson.value = lesson;
    this.given++;
    // How a new special is used may follow at once.
    this.quietUntil = node.ply + 1 + (lesson.name.endsWith(MAKING) ? 0 : MOVES_ALONE);
  }

  describe(): string {
    const lesson = this.lesson.value;
    if (!lesson || this.trial) return lesson?.text() ?? '';
    if (lesson.tool) return t.spokenTool({ lesson: lesson.text(), tool: lesson.tool.name() });
    const { rules } = this.controller.session.record.setup;
    const [from, to] = cellsOf(lesson.action).map((cell) => makeCell(rules, cell));
    return t.spokenSwap({ lesson: lesson.text(), from, to });
  }

  intercepts(action: Action): boolean {
    const lesson = this.lesson.value;
    if (!lesson) return false;
    if (this.trial) this.clear();
    else if (action.type === lesson.tool?.type) this.tryOut(lesson, action);
    else if (!isMoveOf(lesson, action)) {
      this.controller.pickUp(null);
      this.misses.value++;
      this.controller.announcement.value = this.describe();
      playSound('refuse');
    } else {
      this.skip();
      return false;
    }
    return true;
  }

  skip(): void {
    if (!this.lesson.value) return;
    noteSeen(this.lesson.value);
    this.clear();
  }

  clear(): void {
    if (this.trial) this.controller.display.scene.play(this.trial, this.trial, 'backwards');
    this.trial = null;
    this.lesson.value = null;
  }

  view(): JSX.Element | null {
    const { controller } = this;
    const lesson = this.lesson.value;
    const leave = (): void => {
      this.skip();
      controller.pickUp(null);
      controller.hints.standBy();
    };
    return (
      lesson && (
        <LessonView
          lesson={lesson}
          shape={controller.display.scene.shape}
          stage={
            this.trial
              ? 'done'
              : lesson.tool && controller.held.value !== lesson.tool
                ? 'pick up'
                : 'aim'
          }
          misses={this.misses.value}
          onLeave={leave}
        />
      )
    );
  }

  private tryOut(lesson: Lesson, action: Action): void {
    const { session, display } = this.controller;
    const game = gameAt(session.record, session.node);
    game.submit(action);
    this.trial = { before: session.boardState, events: game.advance(STEPS_AT_ONCE) };
    noteSeen(lesson);
    const { mostStars = ALL_STARS } = ruleOfAction(action.type);
    const text = (): string => t.onlyATry({ stars: mostStars });
    this.lesson.value = { ...lesson, text, tool: undefined };
    this.controller.pickUp(null);
    display.scene.play(this.trial, this.trial, 'forwards');
  }
}

/** Either way round. */
const isMoveOf = ({ action: own }: Lesson, action: Action): boolean =>
  action.type === own.type && cellsOf(action).every((cell) => cellsOf(own).includes(cell));
