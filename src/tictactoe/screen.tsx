import './screen.css';
import {
  ChevronLeft,
  ChevronRight,
  CircleAlert,
  GitBranch,
  House,
  RefreshCw,
  Settings,
} from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { makeCell } from '../game/cell-names';
import { quote } from '../game/refusal';
import { t as common } from '../page/messages/common';
import { t as modes } from '../page/messages/modes';
import { t as notices } from '../page/messages/notices';
import type { ScreenProps } from '../page/router';
import { pinGame } from '../page/router';
import { Button } from '../page/widgets/button';
import { CellGrid } from '../page/widgets/cell-grid';
import { Confetti } from '../page/widgets/confetti';
import { GameLayout } from '../page/widgets/game-layout';
import { Notice } from '../page/widgets/notice';
import { StageHost } from '../page/widgets/stage-host';
import { undoKeys, useKeys } from '../page/widgets/use-keys';
import { useOwned } from '../page/widgets/use-owned';
import { lastOpponent } from '../storage/settings';
import { openDialog } from '../ui/dialogs/dialogs';
import { RedoButton, UndoButton } from '../ui/play/game-buttons';
import { boardOf, computerIsDue, redoTarget, undoTarget } from './bout';
import { Match } from './match';
import { t } from './messages/tictactoe';
import { OPPONENTS, type Opponent } from './rivalry';
import { markOfTurn, markOn, resultOf, SQUARES } from './rules';
import { SPILL } from './scene';
import { describe, SIZE, Status } from './status';

export default function TicTacToeRoute({ route, stage }: ScreenProps): JSX.Element {
  const [last] = useState(() => OPPONENTS.find((name) => name === lastOpponent.value.opponent));
  const asked = route.query.get('opponent')?.trim().toLowerCase() || (last ?? 'human');
  const opponent = OPPONENTS.find((name) => name === asked);
  if (opponent) return <Screen opponent={opponent} stage={stage} />;
  return (
    <Notice icon={CircleAlert} title={notices.cannotStart()}>
      {t.noSuchOpponent({ text: quote(asked) })}
    </Notice>
  );
}

function Screen({
  opponent: first,
  stage,
}: Pick<ScreenProps, 'stage'> & { opponent: Opponent }): JSX.Element {
  const match = useOwned(() => new Match(stage, first), [stage]);
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const bout = match.bout.value;
  const board = boardOf(bout);
  const finished = resultOf(bout.moves) !== null;
  const winner = match.justEnded.value && resultOf(board)?.winner;

  const preview = pointedAt !== null && match.mayTake(pointedAt) ? pointedAt : null;
  useLayoutEffect(
    () => match.scene.hover(preview, markOfTurn(board.length)),
    [preview, board.length],
  );

  const undo = (): void => match.goTo(undoTarget(bout));
  const redo = (): void => match.goTo(redoTarget(bout));
  const stepBy = (moves: number) => (): void => match.goTo(finished ? bout.shown + moves : null);
  const newGame = (): void => match.newGame();
  useKeys({ ...undoKeys(undo, redo), r: newGame, ',': stepBy(-1), '.': stepBy(1) });

  // So that a reload finds this tab's opponent, whomever another tab has turned to.
  const opponent = match.opponent.value;
  useLayoutEffect(() => pinGame(null, `#/tictactoe?opponent=${opponent}`), [opponent]);

  return (
    <GameLayout
      title={modes.ticTacToe()}
      aspect={1}
      status={<Status match={match} />}
      actions={
        <>
          <Button
            look={finished ? 'main' : 'plain'}
            icon={RefreshCw}
            label={finished ? common.playAgain() : t.newGame()}
            shortcut="R"
            onClick={newGame}
          />
          <UndoButton disabled={undoTarget(bout) === null} onClick={undo} />
          <RedoButton disabled={redoTarget(bout) === null} onClick={redo} />
          <Button
            icon={Settings}
            label={common.settings()}
            onClick={() => openDialog('settings')}
          />
          <Button icon={House} label={common.home()} href="#/" />
        </>
      }
    >
      <div class="hash-place">
        <div class="hash" style={{ '--spill-squares': SPILL }}>
          <StageHost scene={match.scene} />
          <CellGrid
            size={SIZE}
            names={SQUARES.map(
              (square) => `${makeCell(SIZE, square)} ${markOn(board, square) ?? t.empty()}`,
            )}
            busy={match.moving.value || computerIsDue(bout)}
            claimsArrows
            onHover={(spot) =>
              setPointedAt(spot && Math.round(spot.y) * SIZE.cols + Math.round(spot.x))
            }
            onActivate={(square) => match.take(square)}
          />
          {resultOf(board) && (
            <p class="hash-banner" aria-hidden="true" data-text={describe(bout, false)[0]} />
          )}
          {winner && winner !== bout.computer && <Confetti />}
        </div>
        {finished && (
          <div class="card hash-stepper">
            <Button
              look="quiet"
              iconOnly
              icon={ChevronLeft}
              label={t.previous()}
              shortcut=","
              disabled={bout.shown === 0}
              onClick={stepBy(-1)}
            />
            {bout.shown} / {bout.moves.length}
            <Button
              look="quiet"
              iconOnly
              icon={ChevronRight}
              label={t.next()}
              shortcut="."
              disabled={bout.shown === bout.moves.length}
              onClick={stepBy(1)}
            />
            <Button
              look="quiet"
              iconOnly
              icon={GitBranch}
              label={t.fromHere()}
              disabled={bout.shown === bout.moves.length}
              onClick={() => match.playFromHere()}
            />
          </div>
        )}
      </div>
    </GameLayout>
  );
}
