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
import { t } from './messages/help';
import type { SolverHelp } from './solver-help';

interface HelpCardProps {
  readonly session: Session;
  /** The session's own, passed apart so that a change to it is seen. */
  readonly node: MoveNode;
  /** What he says until he is asked, if the puzzle has words of its own. */
  readonly idea: string;
  /** What asking would cost. */
  readonly cost: string;
  readonly help: SolverHelp;
  /** The puzzle is lost, and the board shows it. */
  readonly isStuck: boolean;
}

function describeStuck(ending: Ending, wanted: string): string {
  if (ending.reason === 'out of moves') return t.outOfMoves({ wanted });
  if (ending.reason === 'no move left') return t.noMoveLeft({ wanted });
  return t.ended({ ending: describeEnding(ending), wanted });
}

function wordsFor({ session: { world, ending }, idea, help, isStuck }: HelpCardProps): string {
  const verdict = help.verdict.value;
  if (help.pondering.value) return t.thinking();
  if (verdict?.move) return help.showsMove.value ? `${t.makeSwap()} ${verdict.say()}` : t.moveLit();
  if (verdict) return verdict.say();
  if (isStuck && ending) return describeStuck(ending, describeWanted(world));
  return idea || t.idea();
}

/** What Skipper has to say, and the one thing to ask of him. It keeps its place, so that the board never jumps. */
export function HelpCard(props: HelpCardProps): JSX.Element {
  const { node, help, isStuck } = props;
  const wrong = help.verdict.value?.wrong;
  const isPondering = help.pondering.value === 'question';
  const isSolved = node.ending?.status === 'won';
  useLayoutEffect(() => void (isStuck && playSound('lose')), [isStuck]);
  return (
    <section class={`card puzzle-help ${isStuck ? 'puzzle-stuck' : ''}`} aria-label={t.title()}>
      <Mascot mood={isStuck && !wrong ? 'sorry' : 'teach'} />
      <p aria-live="polite">{wordsFor(props)}</p>
      {/* A key each, so that a double tap on the question does not take the way back too. */}
      {wrong ? (
        <Button
          key="back"
          look="main"
          icon={History}
          label={t.backTo({ move: wrong.ply })}
          onClick={() => help.goBack()}
        />
      ) : (
        <Button
          key="ask"
          look="quiet"
          class={isPondering ? 'play-thinking' : ''}
          icon={isPondering ? LoaderCircle : CircleHelp}
          label={t.whereWrong()}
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
