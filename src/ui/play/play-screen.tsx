import {
  FastForward,
  Film,
  Lightbulb,
  Menu as MenuIcon,
  Microscope,
  Paintbrush,
  Redo2,
  Undo2,
} from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { ruleOfAction } from '../../game/action-rules';
import { Board, type BoardInput } from '../../page/board/board';
import { inputOf } from '../../page/board/board-gestures';
import { useInspector } from '../../page/board/use-inspector';
import { dropParameter } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { GameLayout } from '../../page/widgets/game-layout';
import { undoKeys, useKeys } from '../../page/widgets/use-keys';
import { useOwned } from '../../page/widgets/use-owned';
import { gameTitle } from '../../page/words';
import { sessionCursor } from '../../replay/cursors';
import type { Stage } from '../../view/stage/stage';
import { useGameOnScreen } from '../game-on-screen';
import { GoalCard } from '../goals/goal-card';
import { LevelHomeContext } from '../levels/level-home';
import { type OpenGame, playSandbox, watch } from './games';
import { Menu } from './menu';
import { PlayController } from './play-controller';
import type { GameRequest } from './play-link';
import { Results } from './results';
import { Scoreboard } from './scoreboard';
import { TipBubble } from './tip-bubble';
import { ToolBar } from './tool-bar';

/** What a timed game adds to the screen. */
export interface Timing {
  /** How long the present move has taken, in milliseconds. */
  lap(): number;
  setInspected(isInspected: boolean): void;
  readonly isCovered: boolean;
  /** Takes the place of the count of moves. */
  readonly dial: ComponentChildren;
  readonly overlay: ComponentChildren;
}

export interface PlayScreenProps {
  readonly game: OpenGame;
  readonly stage: Stage;
  readonly startsInspecting: boolean;
  /** What the daily game adds under the score, and on the results card. */
  readonly daily?: Record<'card' | 'result', ComponentChildren>;
  readonly timing?: Timing;
  readonly onRestart: (request: GameRequest) => void;
}

export function PlayScreen({
  game,
  stage,
  startsInspecting,
  daily,
  timing,
  onRestart,
}: PlayScreenProps): JSX.Element {
  const { session } = game;
  const { mode, rules, level } = session.record.setup;
  useGameOnScreen(session.record);
  const controller = useOwned(() => new PlayController(session, stage, timing?.lap), [session]);
  const { display, gestures } = controller;
  const [menuOpen, setMenuOpen] = useState(false);
  const { backToEditor } = useContext(LevelHomeContext);
  // Once for each visit, so that a retry goes straight to the board.
  const [briefed, setBriefed] = useState(
    session.record.size > 0 || session.record.notes.origin === 'sandbox' || Boolean(backToEditor),
  );
  controller.revision.value;

  const inspector = useInspector({
    display,
    live: true,
    playSandbox,
    startsOpen: startsInspecting,
    prepare() {
      if (!session.ending) return sessionCursor(session);
      // Stepping back through a finished game would undo it, so that is done in the viewer.
      dropParameter('inspect');
      watch(game.saved.id, `?inspect&move=${session.node.ply}`);
      return null;
    },
    attach(opened) {
      controller.inspect(opened);
      timing?.setInspected(opened !== null);
    },
  });
  const { inspection } = inspector;
  const pending = Boolean(inspection?.follow().pending);

  const undo = (): void => controller.undo();
  const redo = (): void => controller.redo();
  function hint(): void {
    setBriefed(true);
    if (!timing?.isCovered) controller.hint();
  }
  function restart(request: GameRequest): void {
    inspection?.act((stepper) => stepper.finish());
    onRestart(request);
  }
  const newBoard = (): void => restart({ mode, target: rules.target, level });
  useKeys({
    ...undoKeys(undo, redo),
    h: hint,
    e: backToEditor && (() => backToEditor(game)),
    r: newBoard,
    m: () => setMenuOpen(true),
    escape() {
      if (controller.held.value) controller.pickUp(null);
      gestures.reset();
      setBriefed(true);
      if (display.inBonus.value) display.scene.skip();
    },
  });

  const { ending } = session;
  const briefing =
    level !== null && !briefed && !ending && !inspection && session.record.size === 0;
  const held = controller.held.value;
  // A tool that names two cells is aimed as a swap is.
  const aimed: BoardInput =
    held && ruleOfAction(held.type).cells < 2
      ? { claimsArrows: true, onActivate: (cell) => controller.use(held, cell) }
      : inputOf(gestures, controller.selected.value);
  const covered = timing?.isCovered;
  const input =
    ending || briefing
      ? {}
      : covered
        ? { claimsArrows: true }
        : { ...aimed, takesFocus: held !== null };
  const rescue = controller.tools.find((tool) => ending && controller.offers(tool));
  const tip = controller.hints.tip.value;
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
              mostStars={session.node.mostStars}
              dial={timing?.dial}
            />
            {daily?.card}
          </>
        }
        actions={
          <>
            {controller.tools.length > 0 && (
              <ToolBar controller={controller} onPick={() => setBriefed(true)} />
            )}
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
            {backToEditor ? (
              <Button
                icon={Paintbrush}
                label="Edit"
                shortcut="E"
                onClick={() => backToEditor(game)}
              />
            ) : (
              <Button
                class="play-extra"
                icon={Film}
                label="Replay"
                onClick={() => watch(game.saved.id)}
              />
            )}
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
        <Board display={display} input={inspection?.withPicking(input) ?? input} covered={covered}>
          {timing?.overlay}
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
          {!briefing && !covered && (
            <TipBubble
              grid={display.grid.value}
              tip={tip}
              advice={controller.advice.value || held?.prompt}
              caution={controller.caution.value}
            />
          )}
          {showsResults && (
            <Results
              game={game}
              ending={ending}
              isBest={controller.isBest}
              daily={daily?.result}
              rescue={
                rescue && (
                  <Button
                    look="main"
                    label={rescue.name}
                    detail={rescue.prompt}
                    onClick={() => controller.use(rescue)}
                  />
                )
              }
              onPlayAgain={newBoard}
            />
          )}
        </Board>
      </GameLayout>
      <p class="unseen" role="status" aria-label="Game">
        {controller.announcement}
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
