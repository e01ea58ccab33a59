import './viewer-screen.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { replayCursor } from '../../controller/cursors';
import { copyUpTo } from '../../record/edit';
import { linesOf, placeOf } from '../../record/lines';
import { makeLink } from '../../record/link';
import { endingAt } from '../../record/record';
import type { MoveNode } from '../../record/tree';
import { makeMove } from '../../rules/notation';
import { addGame } from '../../storage/library';
import type { ScreenProps } from '../app';
import { Board } from '../board/board';
import { inputOf } from '../board/board-hand';
import { useInspector } from '../board/use-inspector';
import { Coach } from '../coach/coach';
import { Drill } from '../coach/drill';
import { DrillPanel } from '../coach/drill-panel';
import { ReviewPanel } from '../coach/review-panel';
import { useGameOnScreen } from '../game-on-screen';
import { playRecord, resume, today, watch } from '../play/games';
import { pinGame, pinPlace } from '../router';
import { Button } from '../widgets/button';
import { showNews } from '../widgets/toasts';
import { useOwned } from '../widgets/use-owned';
import { describeMove, ENDING_REASONS, STATUS_WORDS } from '../words';
import { Branches } from './branches';
import { MoveList } from './move-list';
import { NextMoves } from './next-moves';
import { Screening } from './screening';
import { ShareDialog } from './share-dialog';
import { Timeline } from './timeline';
import { Pace, Transport } from './transport';
import { ViewerHead } from './viewer-head';
import type { Watched } from './viewer-route';

/** Browsers limit how often history may be rewritten, so a place is pinned only once it is kept to. */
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
  const { record, start, saved } = watched;
  const { setup, notes } = record;

  useGameOnScreen(record);
  const [sharing, setSharing] = useState(false);
  const [drill, setDrill] = useState<Drill | null>(null);
  const coach = useOwned(() => new Coach(record), [record]);
  const screening = useOwned(() => {
    const created = new Screening(record, stage);
    created.act((replay) => replay.visit(start));
    return created;
  }, [record]);
  const { replay, display } = screening;
  screening.revision.value;
  const unfinished = saved && !endingAt(record, record.position) ? saved : null;

  const back =
    saved && (unfinished || route.query.has('result'))
      ? {
          label: unfinished ? 'Resume' : 'Back to the result',
          onClick: () => resume({ ...setup, ...notes, id: saved.id }),
        }
      : null;

  // The address is always a link to the game as it now is.
  const updateAddress = (): void => pinGame(saved?.id ?? null, makeLink(record));
  useLayoutEffect(() => void (saved && updateAddress()), [saved?.id]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => pinPlace(placeOf(linesOf(record), replay.node)), PIN_DELAY_MS);
    return () => clearTimeout(timer);
  }, [replay.node]);
  useLayoutEffect(() => () => drill?.dispose(), [drill]);
  useLayoutEffect(() => {
    if (route.query.has('play') && !route.place) screening.act(() => replay.play());
    if (!route.query.has('review')) return;
    noteHelp();
    coach.review(replay.line);
  }, []);

  function edited(): void {
    void saved?.save();
    updateAddress();
  }

  function noteHelp(): void {
    if (!unfinished || notes.assisted) return;
    notes.assisted = true;
    edited();
  }

  async function keep(): Promise<void> {
    // The library may hold this game already, with more than the link does.
    const { line, after } = placeOf(linesOf(record), replay.node);
    watch(await addGame(record), `?move=${after}&line=${line}`);
    showNews('Kept in your library.');
  }

  function takeOver(from: MoveNode, assisted: boolean): void {
    const origin = notes.origin === 'sandbox' ? 'sandbox' : setup.level ? 'level' : 'free';
    // Trying an unfinished daily board shows what will fall in it.
    if (notes.origin === 'daily') noteHelp();
    playRecord(copyUpTo(record, from, { ...today(), origin, assisted }));
  }

  const inspector = useInspector({
    display,
    live: false,
    startsOpen: route.query.has('inspect'),
    prepare() {
      setDrill(null);
      screening.act(() => replay.visit(replay.node));
      noteHelp();
      return replayCursor(replay);
    },
    attach: (opened) => opened || screening.act(() => {}),
  });
  const { inspection } = inspector;
  const drillInput = drill?.takesMoves ? inputOf(drill.hand, drill.selected.value) : undefined;

  return (
    <div class={`inspectable ${inspection ? 'inspecting' : ''}`}>
      <div class="viewer">
        <ViewerHead
          screening={screening}
          back={back}
          onInspect={inspector.toggle}
          onShare={() => setSharing(true)}
        />
        <Board display={display} input={inspection?.withPicking({}) ?? drillInput}>
          {inspector.overlay ?? <NextMoves screening={screening} coach={coach} drill={drill} />}
        </Board>

        {drill && <DrillPanel drill={drill} onClose={() => setDrill(null)} />}
        {!inspection && !drill && (
          <section class="card viewer-panel" aria-label="Replay" onMouseDown={keepFocusAway}>
            <Timeline screening={screening} coach={coach} />
            <Transport screening={screening} />
            <Branches screening={screening} onEdited={edited} />
            <MoveList screening={screening} coach={coach} />
            <ReviewPanel
              screening={screening}
              coach={coach}
              onHelp={noteHelp}
              onLearn={() => setDrill(new Drill(screening, coach.verdicts.value))}
            />
            <div class="viewer-actions">
              <Pace screening={screening} />
              <Button
                look="quiet"
                label="Play from here"
                disabled={!!replay.node.ending}
                onClick={() => takeOver(replay.node, true)}
              />
              <Button
                look="quiet"
                label="Try this board"
                onClick={() => takeOver(record.root, setup.level !== null)}
              />
            </div>
            <p class="unseen" role="status" aria-label="Game">
              {!replay.moving && describePosition(screening)}
            </p>
          </section>
        )}
        {sharing && (
          <ShareDialog
            record={record}
            node={replay.node}
            onKeep={saved ? null : keep}
            onClose={() => setSharing(false)}
          />
        )}
      </div>
      {inspector.panel}
    </div>
  );
}

function describePosition({ record, replay: { node, length } }: Screening): string {
  const ending = endingAt(record, node);
  const result = ending ? ` ${ENDING_REASONS[ending.reason]}. ${STATUS_WORDS[ending.status]}.` : '';
  if (!node.move) return `Start of the game.${result}`;
  return `Move ${node.ply} of ${length}, ${makeMove(record.setup.rules, node.move)}. ${describeMove(node)}${result}`;
}
