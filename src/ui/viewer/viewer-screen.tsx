import './viewer-screen.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { language } from '../../language/language';
import { Board } from '../../page/board/board';
import { inputOf } from '../../page/board/board-gestures';
import { Coordinates } from '../../page/board/coordinates';
import { useInspector } from '../../page/board/use-inspector';
import type { ScreenProps } from '../../page/router';
import { pinGame, pinPlace } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { showNews } from '../../page/widgets/toasts';
import { useOwned } from '../../page/widgets/use-owned';
import { isUnscored } from '../../replay/challenge';
import { replayCursor } from '../../replay/cursors';
import { makingLink } from '../../replay/formats/link';
import { linesOf, placeOf } from '../../replay/lines';
import { MOVES_AT_ONCE } from '../../replay/playing';
import { endingAt } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import { addGame } from '../../storage/games/library';
import { challengeOf } from '../../storage/progress/challenge-tries';
import { whenDone } from '../../storage/slices';
import { tryBoard } from '../challenge/try-board';
import { clipRequest } from '../clip-request';
import { Drill } from '../coach/drill';
import { DrillPanel } from '../coach/drill-panel';
import { ReviewPanel } from '../coach/review-panel';
import { useGameOnScreen } from '../game-on-screen';
import { remarkOn } from '../play/cautions';
import { playRecord, playSandbox, resume, takeOver, watch } from '../play/games';
import { TipBubble } from '../play/tip-bubble';
import { Branches } from './branches';
import { describeComparison, describePosition, describeUndoing } from './captions';
import { t as controls } from './messages/controls';
import { t } from './messages/viewer';
import { MoreBelow } from './more-below';
import { MoveList } from './move-list';
import { NextMoves } from './next-moves';
import { ReplayController } from './replay-controller';
import { ShareDialog } from './share-dialog';
import { Timeline } from './timeline';
import { Pace, Transport } from './transport';
import { useHelp } from './use-help';
import { useReview } from './use-review';
import { isTour, ViewerHead } from './viewer-head';
import type { Watched } from './viewer-route';

/** Finding a place takes a walk through the whole game, so it is pinned only once it is kept to. */
const PIN_DELAY_MS = 400;

/** A clicked button must not take the focus, or Space would press it again instead of playing. */
function keepFocusAway(event: MouseEvent): void {
  if ((event.target as Element).closest('button')) event.preventDefault();
}

export function ViewerScreen({
  watched,
  route,
  stage,
}: ScreenProps & { watched: Watched }): JSX.Element {
  const { record, start, isPoised, toward, step, saved } = watched;
  const { setup, notes } = record;

  useGameOnScreen(record);
  const [sharing, setSharing] = useState(false);
  // A long game's screen is built in two goes, so that neither holds up the page.
  const [hasList, setHasList] = useState(record.size <= MOVES_AT_ONCE);
  useEffect(() => setHasList(true), []);
  const [drill, setDrill] = useState<Drill | null>(null);
  const controller = useOwned(() => {
    const created = new ReplayController(record, stage, Boolean(saved && challengeOf(saved.id)));
    created.act((replay) => {
      if (toward) replay.visit(toward);
      if (isPoised) replay.poise(start);
      else replay.visit(start);
    });
    return created;
  }, [record]);
  const { replay, display } = controller;
  controller.revision.value;
  const unfinished = saved && !endingAt(record, record.position) ? saved : null;
  const help = useHelp(record, saved, edited);
  const noteHelp = help.note;
  const coach = useReview(controller, help);

  // The address is always a link to the game as it now is.
  const dropLink = useRef(() => {});
  function updateAddress(): void {
    dropLink.current();
    dropLink.current = whenDone(makingLink(record), (link) => pinGame(saved?.id ?? null, link));
  }
  useLayoutEffect(() => {
    if (saved) updateAddress();
    return () => dropLink.current();
  }, [saved?.id]);
  function keepPlace(): void {
    const place = placeOf(linesOf(record), replay.current);
    pinPlace(replay.isPoised ? { ...place, before: true } : place);
  }
  useLayoutEffect(() => {
    const timer = setTimeout(keepPlace, PIN_DELAY_MS);
    return () => clearTimeout(timer);
  }, [replay.current, replay.isPoised]);
  useLayoutEffect(() => () => drill?.dispose(), [drill]);
  useLayoutEffect(() => {
    if (route.query.has('play') && !route.place) controller.act(() => replay.play());
    if (route.query.has('show') && !route.place) controller.compare(start, null);
    if (route.query.has('review')) coach.review(replay.line);
    // The board is on show here, and the clock stands still.
    if (setup.rules.timeLimit) noteHelp();
  }, []);

  function edited(): void {
    void saved?.save();
    updateAddress();
  }

  function linesChanged(): void {
    edited();
    // The lines have new numbers.
    keepPlace();
  }

  async function keep(): Promise<void> {
    // The library may hold this game already, with more than the link does.
    const { line, after } = placeOf(linesOf(record), replay.current);
    watch(await addGame(record), `?move=${after}&line=${line}`);
    showNews(t.kept());
  }

  function makeClip(): void {
    setSharing(false);
    controller.act(() => replay.pause());
    const move = Math.max(1, replay.current.ply);
    clipRequest.value = { record, line: [...replay.line], move };
  }

  function playFrom(node: MoveNode, assisted: boolean): void {
    // Trying an unfinished daily board shows what will fall in it.
    if (notes.origin === 'daily') noteHelp();
    playRecord(takeOver(record, node, assisted));
  }

  const inspector = useInspector({
    display,
    live: false,
    playSandbox,
    startsOpen: route.query.has('inspect') || isTour(route.path),
    opening: { step, tour: isTour(route.path) },
    prepare() {
      setDrill(null);
      controller.act(() => replay.visit(replay.node));
      noteHelp();
      return replayCursor(replay);
    },
    attach: (opened) => opened || controller.act(() => {}),
  });
  const { inspection } = inspector;
  const resting = replay.moving ? null : replay.node;
  const remark = useMemo(() => (resting ? remarkOn(record, resting) : ''), [resting, language()]);
  const secondsLeft = controller.secondsLeft.value;
  const comparing = describeComparison(controller);
  const caution =
    describeUndoing(replay) ||
    remark ||
    (secondsLeft === null ? '' : t.secondsLeft({ count: secondsLeft }));
  const shown = replay.isPoised ? replay.node : replay.current;
  const drillInput = drill?.takesMoves
    ? { ...inputOf(drill.gestures, drill.selected.value), takesFocus: true }
    : undefined;

  return (
    <div
      class={`inspectable ${isUnscored(setup) ? 'puzzle-unscored' : ''} ${inspection ? 'inspecting' : ''}`}
    >
      <div class="viewer">
        <ViewerHead
          controller={controller}
          received={saved?.received ?? false}
          route={route}
          onResume={
            unfinished &&
            (() => resume({ ...setup, ...notes, id: unfinished.id, received: unfinished.received }))
          }
          onInspect={inspector.toggle}
          onShare={() => setSharing(true)}
        />
        <Board display={display} input={inspection?.withPicking({}) ?? drillInput}>
          {!inspection && <Coordinates size={setup.rules} />}
          {inspector.overlay ?? <NextMoves controller={controller} coach={coach} drill={drill} />}
          {!inspection && !drill && (
            <TipBubble grid={display.grid.value} advice={comparing} caution={caution} />
          )}
        </Board>

        {drill && <DrillPanel drill={drill} onClose={() => setDrill(null)} />}
        {!inspection && !drill && (
          <section class="card viewer-panel" aria-label={t.replay()} onMouseDown={keepFocusAway}>
            <Timeline controller={controller} coach={coach} />
            <Transport controller={controller} />
            <Branches controller={controller} onEdited={linesChanged} />
            {hasList && <MoveList controller={controller} coach={coach} />}
            <ReviewPanel
              controller={controller}
              coach={coach}
              onHelp={noteHelp}
              onLearn={() => setDrill(new Drill(controller, coach.verdicts.value))}
            />
            <div class="viewer-actions">
              <Pace controller={controller} />
              <Button
                look="quiet"
                label={t.playFromHere()}
                disabled={!!shown.ending}
                onClick={() => playFrom(shown, true)}
              />
              <Button
                look="quiet"
                label={controls.tryBoard()}
                onClick={() => tryBoard(record, () => playFrom(record.root, setup.level !== null))}
              />
            </div>
            <p class="unseen" role="status" aria-label={t.game()}>
              {comparing || (!replay.moving && describePosition(controller, coach))}
            </p>
            <MoreBelow />
          </section>
        )}
        {sharing && (
          <ShareDialog
            record={record}
            node={replay.current}
            onKeep={saved ? null : keep}
            onClip={replay.length > 0 ? makeClip : null}
            onClose={() => setSharing(false)}
          />
        )}
      </div>
      {inspector.panel}
    </div>
  );
}
