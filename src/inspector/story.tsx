import type { JSX } from 'preact';
import { SYSTEMS } from '../game/schedule';
import type { Inspection } from './inspection';
import type { TabProps } from './panel';
import { describeFault } from './what-if/what-if';
import { asSentence, summariseChanges } from './wording';

function whatFollows({ stepper, board, real }: Inspection): JSX.Element | string {
  const { nextSystem, canStep, fault } = stepper;
  if (!nextSystem) return 'The game has ended.';
  if (!canStep && fault)
    return <mark>{asSentence(`stopped: ${describeFault(fault).message}`)}</mark>;
  if (!canStep && board.live) return 'Make a move: it will wait before input.';
  if (!canStep) {
    const played = stepper.cursor.node().ply;
    return stepper === real || !real.moves[played]
      ? 'No more moves were recorded.'
      : 'The real game’s next move cannot be played here.';
  }
  return (
    <>
      Next, <b aria-current="step">{nextSystem}</b>
      <span class="inspector-about">: {SYSTEMS[nextSystem].about}</span>
    </>
  );
}

/** What just happened and what happens next, in words. It never scrolls out of view. */
export function Story({ inspection }: TabProps): JSX.Element {
  const { system, events } = inspection.frame.value;
  const notice = inspection.notice.value;
  const edit = inspection.whatIfs.value.at(-1);
  const isAtEdit = edit?.ply === inspection.stepper.ply;
  const past = system
    ? `${system} ${summariseChanges(inspection.changes.value, events)}.`
    : isAtEdit && `You ${edit.words}.`;
  return (
    <p class="inspector-story" aria-live="polite">
      {notice && <mark>{notice}</mark>}{' '}
      {past && <strong class={notice ? 'inspector-about' : undefined}>{past}</strong>}{' '}
      <span>{whatFollows(inspection)}</span>
    </p>
  );
}
