import './viewer-screen.css';
import { ArrowLeft, Microscope, Share2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { replayCursor } from '../../controller/cursors';
import { copyUpTo } from '../../record/edit';
import { makeLink } from '../../record/link';
import { endingAt } from '../../record/record';
import type { MoveNode } from '../../record/tree';
import { makeMove } from '../../rules/notation';
import { addGame, loadGame } from '../../storage/library';
import type { ScreenProps } from '../app';
import { BoardDrawing, MoveArrow, MoveMarker } from '../board/arrows';
import { Board } from '../board/board';
import { useInspector } from '../board/use-inspector';
import { playRecord, resume, today } from '../play/games';
import { pinGame } from '../router';
import { Button } from '../widgets/button';
import { showNews } from '../widgets/toasts';
import { useOwned } from '../widgets/use-owned';
import { describeMove, ENDING_REASONS, formatNumber, MODE_TITLES, STATUS_WORDS } from '../words';
import { Branches } from './branches';
import { MoveList } from './move-list';
import { Screening } from './screening';
import { ShareDialog } from './share-dialog';
import { Timeline } from './timeline';
import { Pace, Transport } from './transport';
import type { Watched } from './viewer-route';

export function ViewerScreen({
  watched,
  route,
  stage,
}: ScreenProps & { watched: Watched }): JSX.Element {
  const { record, start } = watched;
  const { setup, notes } = record;
  const [saved, setSaved] = useState(watched.saved);
  const [sharing, setSharing] = useState(false);
  const screening = useOwned(() => {
    const created = new Screening(record, stage);
    created.act((replay) => replay.visit(start));
    return created;
  }, [record]);
  const { replay, display } = screening;
  screening.revision.value;
  const { node, next } = replay;

  // The address is always a link to the game as it now is.
  const updateAddress = (): void => pinGame(saved?.id ?? null, makeLink(record));
  useLayoutEffect(() => void (saved && updateAddress()), [saved?.id]);

  function edited(): void {
    if (saved) {
      saved.record = record;
      void saved.save();
    }
    updateAddress();
  }

  async function keep(): Promise<void> {
    setSharing(false);
    setSaved(await loadGame(await addGame(record)));
    showNews('Kept in your library.');
  }

  function takeOver(from: MoveNode, assisted: boolean): void {
    const origin = notes.origin === 'sandbox' ? 'sandbox' : 'free';
    playRecord(copyUpTo(record, from, { ...today(), origin, assisted }));
  }

  const unfinished = saved && !endingAt(record, record.position);
  const inspector = useInspector({
    display,
    live: false,
    startsOpen: route.query.has('inspect'),
    prepare() {
      screening.act(() => replay.visit(replay.node));
      if (unfinished && !notes.assisted) {
        notes.assisted = true;
        edited();
      }
      return replayCursor(replay);
    },
    attach: (opened) => opened || screening.act(() => {}),
  });
  const { inspection } = inspector;
  const atRest = Number.isInteger(replay.position) && !inspection;
  return (
    <div class={`inspectable ${inspection ? 'inspecting' : ''}`}>
      <div class="viewer">
        <header class="card viewer-head">
          {unfinished ? (
            <Button
              look="main"
              iconOnly
              icon={ArrowLeft}
              label="Resume"
              onClick={() => resume({ id: saved.id, mode: setup.mode })}
            />
          ) : (
            <Button look="quiet" iconOnly icon={ArrowLeft} label="Replays" href="#/replays" />
          )}
          <div class="viewer-title">
            <h1>{notes.name || `${MODE_TITLES[setup.mode]} replay`}</h1>
            <p class="label">
              {notes.assisted ? 'Assisted, seed' : 'Seed'} {setup.seed}
            </p>
          </div>
          <ScoreReadout screening={screening} />
          <Button
            look="quiet"
            iconOnly
            icon={Microscope}
            label="Inspect"
            shortcut="I"
            onClick={inspector.toggle}
          />
          <Button
            look="quiet"
            iconOnly
            icon={Share2}
            label="Share"
            onClick={() => setSharing(true)}
          />
        </header>

        <Board display={display} input={inspection?.withPicking({})}>
          {inspector.overlay}
          {atRest && (
            <BoardDrawing size={setup.rules}>
              {node.children.map(
                ({ move }, index) =>
                  move &&
                  (node.children[index] === next ? (
                    <MoveMarker key={move} size={setup.rules} move={move} tone="sun" />
                  ) : (
                    <MoveArrow key={move} size={setup.rules} move={move} tone="pale" width={0.75} />
                  )),
              )}
            </BoardDrawing>
          )}
        </Board>

        {!inspection && (
          <section class="card viewer-panel" aria-label="Replay">
            <Timeline screening={screening} />
            <Transport screening={screening} />
            <Branches screening={screening} onEdited={edited} />
            <MoveList screening={screening} />
            <div class="viewer-actions">
              <Pace screening={screening} />
              <Button
                look="quiet"
                label="Play from here"
                disabled={!!node.ending}
                onClick={() => takeOver(node, true)}
              />
              <Button
                look="quiet"
                label="Try this board"
                onClick={() => takeOver(record.root, false)}
              />
            </div>
          </section>
        )}

        <p class="unseen" role="status" aria-label="Game">
          {!replay.moving && !inspection && describePosition(screening)}
        </p>
        {sharing && (
          <ShareDialog
            record={record}
            node={node}
            onKeep={saved ? null : keep}
            onClose={() => setSharing(false)}
          />
        )}
      </div>
      {inspector.panel}
    </div>
  );
}

/** Apart, because it changes with every frame of a cascade. */
function ScoreReadout({ screening }: { screening: Screening }): JSX.Element {
  return (
    <output class="viewer-score" aria-label="Score" aria-live="off">
      {formatNumber(screening.display.score.value)}
    </output>
  );
}

function describePosition({ record, replay: { node, length } }: Screening): string {
  const ending = endingAt(record, node);
  const result = ending ? ` ${ENDING_REASONS[ending.reason]}. ${STATUS_WORDS[ending.status]}.` : '';
  if (!node.move) return `Start of the game.${result}`;
  return `Move ${node.ply} of ${length}, ${makeMove(record.setup.rules, node.move)}. ${describeMove(node)}${result}`;
}
