import { FastForward, Film, Lightbulb, Menu as MenuIcon, Microscope, Redo2, Undo2 } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sessionCursor } from '../../controller/cursors';
import type { Stage } from '../../view/stage/stage';
import { Board } from '../board/board';
import { inputOf } from '../board/board-hand';
import { useInspector } from '../board/use-inspector';
import { useGameOnScreen } from '../game-on-screen';
import { GoalCard } from '../goals/goal-card';
import { Button } from '../widgets/button';
import { GameLayout } from '../widgets/game-layout';
import { undoKeys, useKeys } from '../widgets/use-keys';
import { useOwned } from '../widgets/use-owned';
import { gameTitle } from '../words';
import { type Game, watch } from './games';
import { Menu } from './menu';
import type { Wish } from './play-link';
import { Results } from './results';
import { Scoreboard } from './scoreboard';
import { Table } from './table';
import { TipBubble } from './tip-bubble';

interface PlayScreenProps {
  readonly game: Game;
  readonly stage: Stage;
  readonly startsInspecting: boolean;
  /** What the daily game adds under the score, and on the results card. */
  readonly daily?: Record<'card' | 'result', ComponentChildren>;
  readonly onRestart: (wish: Wish) => void;
}

export function PlayScreen({
  game,
  stage,
  startsInspecting,
  daily,
  onRestart,
}: PlayScreenProps): JSX.Element {
  const { session } = game;
  const { mode, rules, level } = session.record.setup;
  useGameOnScreen(session.record);
  const table = useOwned(() => new Table(session, stage), [session]);
  const { display, hand } = table;
  const [menuOpen, setMenuOpen] = useState(false);
  // Once for each visit, so that a retry goes straight to the board.
  const [briefed, setBriefed] = useState(
    session.record.size > 0 || session.record.notes.origin === 'sandbox',
  );
  table.revision.value;

  const inspector = useInspector({
    display,
    live: true,
    startsOpen: startsInspecting,
    prepare() {
      if (!session.ending) return sessionCursor(session);
      // Stepping back through a finished game would undo it, so that is done in the viewer.
      watch(game.saved.id, `?inspect&move=${session.node.ply}`);
      return null;
    },
    attach: (opened) => table.inspect(opened),
  });
  const { inspection } = inspector;
  const pending = Boolean(inspection?.frame.value && inspection.stepper.pending);

  const undo = (): void => table.undo();
  const redo = (): void => table.redo();
  function hint(): void {
    setBriefed(true);
    table.hint();
  }
  function restart(wish: Wish): void {
    inspection?.act((stepper) => stepper.finish());
    onRestart(wish);
  }
  const newBoard = (): void => restart({ mode, target: rules.target, level });
  useKeys({
    ...undoKeys(undo, redo),
    h: hint,
    r: newBoard,
    m: () => setMenuOpen(true),
    escape() {
      hand.reset();
      setBriefed(true);
      if (display.inBonus.value) display.scene.skip();
    },
  });

  const { ending } = session;
  const briefing =
    level !== null && !briefed && !ending && !inspection && session.record.size === 0;
  const input = ending || briefing ? {} : inputOf(hand, table.selected.value);
  const tip = table.hints.tip.value;
  const showsResults = ending !== null && !display.busy.value && !inspection;
  return (
    <div class={`inspectable ${inspection ? 'inspecting' : ''}`}>
      <GameLayout
        title={gameTitle(session.record.setup)}
        aspect={(rules.cols + 0.34) / (rules.rows + 0.42)}
        status={
          <>
            <Scoreboard
              key={display}
              record={session.record}
              display={display}
              assisted={session.record.notes.assisted}
            />
            {daily?.card}
          </>
        }
        actions={
          <>
            <Button
              look="main"
              icon={Lightbulb}
              label="Hint"
              shortcut="H"
              disabled={!!ending}
              onClick={hint}
            />
            <Button
              icon={Undo2}
              label="Undo"
              shortcut="Z"
              disabled={!session.canUndo && !pending}
              onClick={undo}
            />
            <Button
              icon={Redo2}
              label="Redo"
              shortcut="Y"
              disabled={!session.canRedo}
              onClick={redo}
            />
            <Button
              class="play-extra"
              icon={Film}
              label="Replay"
              onClick={() => watch(game.saved.id)}
            />
            <Button
              class="play-extra"
              icon={Microscope}
              label="Inspect"
              shortcut="I"
              onClick={inspector.toggle}
            />
            <Button icon={MenuIcon} label="Menu" shortcut="M" onClick={() => setMenuOpen(true)} />
          </>
        }
      >
        <Board display={display} input={inspection?.withPicking(input) ?? input}>
          {inspector.overlay}
          {briefing && <GoalCard level={level} onStart={() => setBriefed(true)} />}
          {display.inBonus.value && (
            <Button
              class="skip-bonus"
              icon={FastForward}
              label="Skip"
              onClick={() => display.scene.skip()}
            />
          )}
          {!briefing && (
            <TipBubble grid={display.grid.value} tip={tip} advice={table.advice.value} />
          )}
          {showsResults && (
            <Results
              game={game}
              ending={ending}
              isBest={table.isBest}
              daily={daily?.result}
              onPlayAgain={newBoard}
            />
          )}
        </Board>
      </GameLayout>
      <p class="unseen" role="status" aria-label="Game">
        {table.announcement}
      </p>
      {menuOpen && (
        <Menu
          game={game}
          onInspect={inspection ? null : inspector.toggle}
          onRestart={restart}
          onClose={() => setMenuOpen(false)}
        />
      )}
      {inspector.panel}
    </div>
  );
}
