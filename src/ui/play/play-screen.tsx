import './results.css';
import { FastForward, Film, Microscope } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { ruleOfAction } from '../../game/action-rules';
import type { ActionType } from '../../game/actions';
import { Board, type BoardInput } from '../../page/board/board';
import { inputOf } from '../../page/board/board-gestures';
import { t as notices } from '../../page/messages/notices';
import { useMusic } from '../../page/use-music';
import { Awaited } from '../../page/widgets/awaited';
import { Button } from '../../page/widgets/button';
import { GameLayout } from '../../page/widgets/game-layout';
import { undoKeys, useKeys } from '../../page/widgets/use-keys';
import { useLoaded } from '../../page/widgets/use-loaded';
import { useOwned } from '../../page/widgets/use-owned';
import { gameTitle } from '../../page/words';
import type { Stage } from '../../view/stage/stage';
import { useGameOnScreen } from '../game-on-screen';
import { LevelHomeContext } from '../levels/level-home';
import { GameInPlay } from '../race/progress';
import { cueOf } from './cue';
import { EditButton, HintButton, MenuButton, RedoButton, UndoButton } from './game-buttons';
import { type OpenGame, watch } from './games';
import type { Guide } from './guide';
import { Menu } from './menu';
import { t } from './messages/screen';
import { PlayController } from './play-controller';
import type { GameRequest } from './play-link';
import type { DailyResults } from './results';
import { Scoreboard } from './scoreboard';
import { TipBubble } from './tip-bubble';
import { useGameInspector } from './use-game-inspector';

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

/** What the Boardwalk adds to the screen. */
export interface Journey {
  makeGuide(controller: PlayController): Guide;
  /** On the results card: what a win has brought. */
  readonly prizes: ComponentChildren;
  /** Where "Next level" leads. */
  readonly onward: string;
}

/** What a challenge changes on the screen. It has shown a level's goals already. */
export interface Match {
  /** The tools that the rival used. */
  readonly lent: readonly ActionType[];
  /** Ends a try at a puzzle. */
  giveUp(): void;
  /** Takes the place of the results. */
  finish(controller: PlayController): ComponentChildren;
}

type LevelParts = typeof import('./level-parts');

const loadLevelParts = (): Promise<LevelParts> => import('./level-parts');

const loadResults = (): Promise<typeof import('./results')> => import('./results');

const loadNearMiss = (): Promise<typeof import('../near-miss/near-miss')> =>
  import('../near-miss/near-miss');

// If it fails to load, the stats page finds the achievements all the same.
const loadAwards = (): Promise<typeof import('../stats/award-toast') | null> =>
  import('../stats/award-toast').catch(() => null);

export interface PlayScreenProps {
  readonly game: OpenGame;
  readonly stage: Stage;
  readonly startsInspecting: boolean;
  /** Under the score, in a race against ghosts. */
  readonly rivals?: ComponentChildren;
  readonly daily?: DailyResults;
  readonly timing?: Timing;
  readonly journey?: Journey;
  readonly match?: Match;
  readonly onRestart: (request: GameRequest) => void;
}

const loadPuzzle = (): Promise<typeof import('../puzzles/puzzle-screen')> =>
  import('../puzzles/puzzle-screen');

/** A puzzle has a screen of its own, wherever it came from. */
export function PlayScreen(props: PlayScreenProps): JSX.Element {
  const { level } = props.game.session.record.setup;
  const refusal = notices.notLoaded();
  if (!level) return <GameScreen {...props} />;
  return level.puzzle ? (
    <Awaited key="puzzle" load={loadPuzzle} refusal={refusal}>
      {({ PuzzleScreen }) => <PuzzleScreen {...props} />}
    </Awaited>
  ) : (
    <Awaited key="level" load={loadLevelParts} refusal={refusal}>
      {(parts) => <GameScreen {...props} parts={parts} />}
    </Awaited>
  );
}

function GameScreen({
  game,
  stage,
  startsInspecting,
  rivals,
  daily,
  timing,
  journey,
  match,
  onRestart,
  parts,
}: PlayScreenProps & { readonly parts?: LevelParts }): JSX.Element {
  const { session } = game;
  const { mode, rules, level } = session.record.setup;
  useGameOnScreen(session.record);
  const controller = useOwned(
    () => new PlayController(session, stage, timing?.lap, journey?.makeGuide, match?.lent),
    [session],
  );
  const { display, gestures, guide } = controller;
  useMusic(cueOf(session));
  const [menuOpen, setMenuOpen] = useState(false);
  const { backToEditor } = useContext(LevelHomeContext);
  // Once for each visit, so that a retry goes straight to the board.
  const [briefed, setBriefed] = useState(
    session.record.size > 0 ||
      session.record.notes.origin === 'sandbox' ||
      Boolean(backToEditor ?? match),
  );
  controller.revision.value;

  const inspector = useGameInspector(game, controller, startsInspecting, timing?.setInspected);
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
      else if (!briefing) guide?.skip();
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
  const tip = controller.hints.tip.value;
  const isOver = ending !== null && !display.busy.value && !inspection;
  const showsResults = isOver && !match;
  // A lost level keeps its board in view, so its results take the place of the buttons.
  const isMissed = showsResults && level !== null && ending.status === 'lost';
  // Asking for a module takes time, which a click that plays a move should not have to spend.
  const mayEnd = ending !== null || (session.record.size > 0 && !display.busy.value);
  const results = useLoaded(loadResults, mayEnd);
  const missed = useLoaded(loadNearMiss, level !== null && mayEnd);
  const awards = useLoaded(loadAwards, showsResults);
  const lesson = briefing ? null : guide?.lesson.value;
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
            <GameInPlay.Provider value={controller}>{rivals}</GameInPlay.Provider>
          </>
        }
        actions={
          isMissed && missed ? (
            <missed.NearMiss
              game={game}
              controller={controller}
              ending={ending}
              onRetry={newBoard}
              onMenu={() => setMenuOpen(true)}
            />
          ) : (
            <>
              {controller.tools.length > 0 && parts && (
                <parts.ToolBar
                  controller={controller}
                  lesson={lesson}
                  onPick={() => setBriefed(true)}
                />
              )}
              <HintButton
                look="main"
                isThinking={controller.hints.isThinking.value}
                disabled={!!ending}
                onClick={hint}
              />
              <UndoButton disabled={!session.canUndo && !pending} onClick={undo} />
              <RedoButton disabled={!session.canRedo} onClick={redo} />
              {backToEditor ? (
                <EditButton onClick={() => backToEditor(game)} />
              ) : (
                <Button
                  class="play-extra"
                  icon={Film}
                  label={t.replay()}
                  onClick={() => watch(game.saved.id)}
                />
              )}
              <Button
                class="play-extra"
                icon={Microscope}
                label={t.inspect()}
                shortcut="I"
                onClick={inspector.toggle}
              />
              <MenuButton onClick={() => setMenuOpen(true)} />
            </>
          )
        }
      >
        <Board display={display} input={inspection?.withPicking(input) ?? input} covered={covered}>
          {timing?.overlay}
          {inspector.overlay}
          {briefing && parts && <parts.GoalCard level={level} onStart={() => setBriefed(true)} />}
          {display.inBonus.value && (
            <Button
              class="skip-bonus"
              icon={FastForward}
              label={t.skip()}
              onClick={() => display.scene.skip()}
            />
          )}
          {lesson && guide?.view()}
          {isMissed && missed && <missed.LeftOver world={session.world} />}
          {!briefing && !covered && !lesson && (
            <TipBubble
              grid={display.grid.value}
              tip={tip}
              advice={controller.advice.value || held?.prompt()}
              caution={controller.caution.value}
            />
          )}
          {isOver && match?.finish(controller)}
          {showsResults && !isMissed && results && (
            <results.Results
              game={game}
              ending={ending}
              isBest={controller.isBest}
              daily={daily}
              journey={journey}
              onPlayAgain={newBoard}
            />
          )}
        </Board>
      </GameLayout>
      <p class="unseen" role="status" aria-label={t.game()}>
        {controller.announcement}
      </p>
      {showsResults && awards && <awards.AwardToast saved={game.saved} />}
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
