import { CircleHelp, History, LoaderCircle } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../audio/sounds';
import type { Ending } from '../../game/ending';
import { colOf, type Move, rowOf, type Size } from '../../game/grid';
import { BoardDrawing, MoveArrow } from '../../page/board/arrows';
import { describeEnding } from '../../page/move-words';
import { Button } from '../../page/widgets/button';
import type { Session } from '../../replay/session';
import type { MoveNode } from '../../replay/tree';
import { describeWanted } from '../goals/goal-words';
import { Mascot } from '../mascot/mascot';
import type { SolverHelp } from './solver-help';

interface HelpCardProps {
  readonly session: Session;
  /** The session's own, passed apart so that a change to it is seen. */
  readonly node: MoveNode;
  /** What he says until he is asked. */
  readonly idea?: string;
  /** What asking would cost. */
  readonly cost: string;
  readonly help: SolverHelp;
  /** The puzzle is lost, and the board shows it. */
  readonly isStuck: boolean;
}

const CAUSES: Partial<Record<Ending['reason'], string>> = {
  'out of moves': 'Out of moves',
  'no move left': 'No move left',
};

function wordsFor({ session: { world, ending }, idea, help, isStuck }: HelpCardProps): string {
  const verdict = help.verdict.value;
  if (help.pondering.value) return 'Let me think…';
  if (verdict?.move)
    return help.showsMove.value
      ? `Make this swap. ${verdict.text}`
      : 'Move the taffy that is lit. Ask again to see where.';
  if (verdict) return verdict.text;
  if (isStuck && ending)
    return `${CAUSES[ending.reason] ?? describeEnding(ending)}, with ${describeWanted(world)} to go.`;
  return idea ?? 'Nothing falls in, and Undo is free.';
}

/** What Skipper has to say, and the one thing to ask of him. It keeps its place, so that the board never jumps. */
export function HelpCard(props: HelpCardProps): JSX.Element {
  const { node, help, isStuck } = props;
  const wrong = help.verdict.value?.wrong;
  const isPondering = help.pondering.value === 'question';
  const isSolved = node.ending?.status === 'won';
  useLayoutEffect(() => void (isStuck && playSound('lose')), [isStuck]);
  return (
    <section class={`card puzzle-help ${isStuck ? 'puzzle-stuck' : ''}`} aria-label="Help">
      <Mascot mood={isStuck && !wrong ? 'sorry' : 'teach'} />
      <p aria-live="polite">{wordsFor(props)}</p>
      {/* A key each, so that a double tap on the question does not take the way back too. */}
      {wrong ? (
        <Button
          key="back"
          look="main"
          icon={History}
          label={`Back to before move ${wrong.ply}`}
          onClick={() => help.goBack()}
        />
      ) : (
        <Button
          key="ask"
          look="quiet"
          class={isPondering ? 'play-thinking' : ''}
          icon={isPondering ? LoaderCircle : CircleHelp}
          label="Where did I go wrong?"
          disabled={!node.parent || isSolved}
          onClick={() => help.whereWrong()}
        />
      )}
      <small class="puzzle-cost">{props.cost}</small>
    </section>
  );
}

/** Over the board: the move of a hint, or the one that has just been taken back. */
export function HelpMarks({
  session,
  help,
}: Pick<HelpCardProps, 'session' | 'help'>): JSX.Element | null {
  const verdict = help.verdict.value;
  const move = verdict?.avoid ?? (help.showsMove.value && verdict?.move);
  if (!move) return null;
  const size = session.world.board;
  return (
    <div class="tip">
      <BoardDrawing size={size}>
        {verdict?.avoid ? (
          <Cross size={size} move={move} />
        ) : (
          <MoveArrow size={size} move={move} tone="sun" />
        )}
      </BoardDrawing>
    </div>
  );
}

function Cross({ size, move: { from, to } }: { size: Size; move: Move }): JSX.Element {
  const [x, y] = [colOf, rowOf].map((along) => (along(size, from) + along(size, to)) / 2);
  return (
    <g class="puzzle-cross" transform={`translate(${x} ${y})`}>
      <circle r="0.2" />
      <path d="M-.08-.08l.16.16m0-.16l-.16.16" />
    </g>
  );
}
