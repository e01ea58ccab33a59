import './puzzle-screen.css';
import { Flag, LayoutGrid, RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Level } from '../../game/level';
import { Board } from '../../page/board/board';
import { inputOf } from '../../page/board/board-gestures';
import { t as common } from '../../page/messages/common';
import { bookWords } from '../../page/puzzle-words';
import { useMusic } from '../../page/use-music';
import { Button } from '../../page/widgets/button';
import { Dialog } from '../../page/widgets/dialog';
import { GameLayout } from '../../page/widgets/game-layout';
import { undoKeys, useKeys } from '../../page/widgets/use-keys';
import { useOwned } from '../../page/widgets/use-owned';
import { isUnscored } from '../../replay/challenge';
import { makeLevelCode } from '../../replay/formats/level-link';
import { pathTo } from '../../replay/tree';
import { localDate } from '../../storage/dates';
import { notePuzzleHelp } from '../../storage/progress/puzzles';
import { useGameOnScreen } from '../game-on-screen';
import {
  type ExitsProps,
  type LevelHome,
  LevelHomeContext,
  RemixButton,
} from '../levels/level-home';
import { themeOf } from '../play/cue';
import { EditButton, HintButton, MenuButton, RedoButton, UndoButton } from '../play/game-buttons';
import { Menu } from '../play/menu';
import { PlayController } from '../play/play-controller';
import type { PlayScreenProps } from '../play/play-screen';
import { TipBubble } from '../play/tip-bubble';
import { useGameInspector } from '../play/use-game-inspector';
import { GameInPlay } from '../race/progress';
import { AwardToast } from '../stats/award-toast';
import { dayBegun, findShipped, type Shipped } from './book';
import { HelpCard, HelpMarks } from './help-card';
import { describeCost, explainHelp } from './help-words';
import { followMarks, isHelped, isHelpFresh } from './marks';
import { t as helpWords } from './messages/help';
import { t } from './messages/screen';
import { PuzzleResults } from './puzzle-results';
import { headingOf, PuzzleStatus } from './puzzle-status';
import { SolverHelp } from './solver-help';
import { spokenWordsOf } from './spoken';
import { useShortest } from './use-shortest';

function BookExits({ level, inMenu }: ExitsProps): JSX.Element {
  return (
    <>
      <Button look="quiet" icon={LayoutGrid} label={common.puzzles()} href="#/puzzles" />
      {inMenu && <RemixButton source={() => makeLevelCode(level)} />}
    </>
  );
}

const BOOK: LevelHome = { Exits: BookExits };

const challengeHome = (giveUp: () => void): LevelHome => ({
  Exits: () => <Button look="quiet" icon={Flag} label={t.giveUp()} onClick={giveUp} />,
});

/** Plays any puzzle. `date` is the day whose puzzle was asked for, if one was. */
export function PuzzleScreen(props: PlayScreenProps & { date?: string }): JSX.Element | null {
  const { record } = props.game.session;
  const { level } = record.setup;
  const home = useContext(LevelHomeContext);
  const shipped = useMemo(
    () =>
      level && record.notes.origin !== 'sandbox' && !home.backToEditor
        ? findShipped(level, [props.date, dayBegun(record), localDate()])
        : null,
    [record],
  );
  const { match } = props;
  const inChallenge = useMemo(() => match && challengeHome(match.giveUp), [record]);
  return (
    level && (
      <LevelHomeContext.Provider value={inChallenge ?? (shipped ? BOOK : home)}>
        <Solving key={record} {...props} level={level} shipped={shipped} />
      </LevelHomeContext.Provider>
    )
  );
}

interface SolvingProps extends PlayScreenProps {
  readonly level: Level;
  readonly shipped: Shipped | null;
}

function Solving(props: SolvingProps): JSX.Element {
  const { game, stage, level, shipped, rivals, match } = props;
  const { session } = game;
  const { record, ending } = session;
  const { rows, cols } = record.setup.rules;
  useGameOnScreen(record);
  useMusic(themeOf(record.setup));
  const controller = useOwned(
    () => Object.assign(new PlayController(session, stage), { words: spokenWordsOf(record.setup) }),
    [],
  );
  const help = useOwned(() => new SolverHelp(controller), []);
  useLayoutEffect(() => followMarks(session, level), []);
  const shortest = useShortest(record, shipped?.fewest);
  const { backToEditor } = useContext(LevelHomeContext);
  const [menuOpen, setMenuOpen] = useState(false);
  const [isExplaining, setExplaining] = useState(false);
  const { display, gestures } = controller;
  // Reading it makes the screen follow the session.
  void controller.revision.value;

  const inspector = useGameInspector(game, controller, props.startsInspecting, (isOpen) => {
    help.clear();
    if (isOpen) notePuzzleHelp(level);
  });
  const { inspection } = inspector;
  const pending = Boolean(inspection?.follow().pending);
  const isOver = ending !== null && !display.busy.value && !inspection;
  const isSolved = isOver && ending.status === 'won';
  const isStuck = isOver && !isSolved;
  // A solved game stays in the library as it is, and so does one whose help has lapsed.
  const needsNewGame = (): boolean =>
    !match && (session.ending?.status === 'won' || (record.notes.assisted && !isHelpFresh(level)));

  const undo = (): void => controller.undo();
  const redo = (): void => controller.redo();
  function hint(by: 'tap' | 'key'): void {
    if (!controller.showsOtherWorld) help.hint(by);
  }
  function restart(): void {
    inspection?.act((stepper) => stepper.finish());
    const [, first] = pathTo(session.node);
    if (needsNewGame()) props.onRestart({ mode: record.setup.mode, level });
    else if (first) controller.goBackTo(first);
  }
  useKeys({
    ...undoKeys(undo, redo),
    h: () => hint('key'),
    q: () => help.whereWrong(),
    e: backToEditor && (() => backToEditor(game)),
    r: restart,
    m: () => setMenuOpen(true),
    escape: () => gestures.reset(),
  });

  const input = ending ? {} : inputOf(gestures, controller.selected.value);
  const isPondering = help.pondering.value === 'hint';
  const [kind, name] = headingOf(level, shipped);
  const idea = shipped ? bookWords(level.intro || shipped.idea || '') : level.intro;
  const isBlamed = help.verdict.value?.wrong !== undefined;
  return (
    <div
      class={`inspectable puzzle ${isUnscored(record.setup) ? 'puzzle-unscored' : ''} ${inspection ? 'inspecting' : ''}`}
      style={{ '--across': cols, '--down': rows }}
    >
      <GameLayout
        title={t.title({ kind, name })}
        aspect={(cols + 0.34) / (rows + 0.42)}
        status={
          <>
            <PuzzleStatus
              level={level}
              shipped={shipped}
              display={display}
              shortest={shortest}
              assisted={isHelped(session, level)}
              onExplainHelp={() => setExplaining(true)}
            />
            <GameInPlay.Provider value={controller}>{rivals}</GameInPlay.Provider>
          </>
        }
        actions={
          <>
            <HelpCard
              session={session}
              node={session.node}
              idea={shortest?.solvable === false ? helpWords.noSolution() : idea}
              cost={describeCost(session, level, shortest)}
              help={help}
              isStuck={isStuck}
            />
            <div class="puzzle-buttons">
              {match && isStuck ? (
                <Button icon={Flag} label={t.giveUp()} onClick={match.giveUp} />
              ) : (
                <HintButton
                  isThinking={isPondering}
                  disabled={ending !== null}
                  onClick={() => hint('tap')}
                />
              )}
              <UndoButton
                look={isStuck && !isBlamed ? 'main' : 'plain'}
                disabled={!session.canUndo && !pending}
                onClick={undo}
              />
              <Button
                icon={RotateCcw}
                label={t.restart()}
                shortcut="R"
                disabled={!session.canUndo && !pending && !needsNewGame()}
                onClick={restart}
              />
              {backToEditor ? (
                <EditButton onClick={() => backToEditor(game)} />
              ) : (
                <RedoButton disabled={!session.canRedo} onClick={redo} />
              )}
              <MenuButton onClick={() => setMenuOpen(true)} />
            </div>
          </>
        }
      >
        <Board display={display} input={inspection?.withPicking(input) ?? input}>
          {inspector.overlay}
          {!display.busy.value && <HelpMarks session={session} help={help} />}
          <TipBubble grid={display.grid.value} advice={controller.advice.value} caution="" />
          {isSolved && match?.finish(controller)}
          {isSolved && !match && (
            <PuzzleResults
              game={game}
              level={level}
              shipped={shipped}
              shortest={shortest}
              onAgain={restart}
            />
          )}
        </Board>
      </GameLayout>
      <p class="unseen" role="status" aria-label={t.game()}>
        {controller.announcement}
      </p>
      {isSolved && !match && <AwardToast saved={game.saved} />}
      {menuOpen && (
        <Menu
          game={game}
          about={helpWords.rule()}
          onInspect={inspection ? null : inspector.toggle}
          onRestart={restart}
          onClose={() => setMenuOpen(false)}
        />
      )}
      {isExplaining && (
        <Dialog title={t.withHelp()} onClose={() => setExplaining(false)}>
          <p>{explainHelp(session, level, Boolean(match))}</p>
          <p class="label">{helpWords.rule()}</p>
        </Dialog>
      )}
      {inspector.panel}
    </div>
  );
}
