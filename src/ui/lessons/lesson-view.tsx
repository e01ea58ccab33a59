import './lesson-view.css';
import type { JSX } from 'preact';
import { cellsOf } from '../../game/actions';
import type { BoardShape } from '../../game/grid';
import { outlineOf } from '../../page/board/tray';
import { connectedPads } from '../../page/gamepad/connected';
import { Button } from '../../page/widgets/button';
import { Mascot } from '../mascot/mascot';
import { Hand } from '../play/hand';
import { CARD_ROWS, cardRow } from './card-row';
import type { Lesson } from './find-lesson';
import { t } from './messages/lessons';

interface LessonViewProps {
  readonly lesson: Lesson;
  readonly shape: BoardShape;
  /** A tool is picked up before it is aimed, and what it did stays on show afterwards. */
  readonly stage: 'pick up' | 'aim' | 'done';
  readonly misses: number;
  readonly onLeave: () => void;
}

/** The dimmed board, the hand, and Skipper's sentence. */
export function LessonView({
  lesson,
  shape,
  stage,
  misses,
  onLeave,
}: LessonViewProps): JSX.Element {
  const named = cellsOf(lesson.action);
  const aimed = named.length > 0 ? named : lesson.cells;
  const lit = stage === 'aim' ? [...aimed, ...lesson.cells] : [];
  const outline = (isLit: boolean): string =>
    outlineOf({
      ...shape,
      holes: shape.holes.map((hole, cell) => Number(hole || lit.includes(cell) !== isLit)),
    });
  const place = cardRow(shape, aimed, lesson.cells) / (shape.rows - CARD_ROWS);
  return (
    <section class="lesson" aria-label={t.lesson()}>
      {stage !== 'done' && (
        <svg viewBox={`0 0 ${shape.cols} ${shape.rows}`} aria-hidden="true">
          <path class="lesson-dim" d={outline(false)} />
          <path class="lesson-lit" d={outline(true)} />
        </svg>
      )}
      {stage === 'aim' && <Hand key={misses} size={shape} cells={aimed} />}
      <div class="lesson-card" style={{ '--place': `${100 * place}%` }}>
        <Mascot mood={stage === 'done' ? 'cheer' : 'teach'} />
        <p>
          {stage === 'aim' && lesson.tool ? lesson.tool.prompt() : lesson.text()}
          {!lesson.tool && connectedPads.value.length > 0 && <small>{t.withPad()}</small>}
        </p>
        <Button
          look={stage === 'done' ? 'main' : 'quiet'}
          label={stage === 'done' ? t.gotIt() : t.skip()}
          onClick={onLeave}
        />
      </div>
    </section>
  );
}
