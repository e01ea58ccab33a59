import './move-list.css';
import { ChevronDown, ChevronUp, CornerDownRight, MapPin } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grade } from '../../bot/grading';
import { describeEvent } from '../../game/event-rules';
import { formatNumber } from '../../language/format';
import { t as common } from '../../page/messages/common';
import { describeEnding } from '../../page/move-words';
import { statusWord } from '../../page/status-words';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { useSettled } from '../../page/widgets/use-settled';
import { variationStart } from '../../replay/edit';
import { endingAt, type GameRecord, transitionOf } from '../../replay/record';
import { lineFrom, type MoveNode } from '../../replay/tree';
import type { Coach } from '../coach/coach';
import { GradeBadge } from '../coach/grades';
import { actionName, isTimeUp } from './action-words';
import { describeStatus } from './captions';
import { t as highlights } from './messages/highlights';
import { t } from './messages/moves';
import type { ReplayController } from './replay-controller';

/** A long game lists this many moves at a time, around the one being watched. */
const PAGE = 50;
const PAGE_DELAY_MS = 150;

interface RowProps {
  readonly record: GameRecord;
  readonly node: MoveNode;
  readonly onVisit: (node: MoveNode) => void;
}

const bold = (text: string): JSX.Element => <strong>{text}</strong>;

function Alternative({ record, node, onVisit }: RowProps): JSX.Element {
  const isMain = variationStart(record, node) === null;
  const move = actionName(record.setup.rules, node.action);
  return (
    <button type="button" class="move-alternative" onClick={() => onVisit(node)}>
      <Icon shape={CornerDownRight} />
      {(isMain ? t.mainLine : t.alternative)({ move, b: bold })}
      <span>{common.moves({ count: lineFrom(node, record.finishedAt).length })}</span>
    </button>
  );
}

function StandingMark({ record, node }: Omit<RowProps, 'onVisit'>): JSX.Element {
  return (
    <p class="move-standing">
      <Icon shape={MapPin} />
      <span>
        {record.setup.level?.puzzle
          ? t.undoneFrom({ b: bold })
          : t.undoneFromScore({ score: node.score, b: bold })}
      </span>
    </p>
  );
}

function MoveRow({
  record,
  node,
  current,
  isTabStop,
  grade,
  standing,
  onVisit,
}: RowProps & {
  current: boolean;
  /** Tab stops at one row only, or it would take all game to get past them. The arrows reach the others. */
  isTabStop: boolean;
  grade?: Grade;
  standing: MoveNode | null;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  const tabIndex = isTabStop ? undefined : -1;
  const { points, waves, crafted, combo } = node.summary;
  return (
    <li>
      {node.parent === standing && standing && <StandingMark record={record} node={standing} />}
      <div class={`move ${standing && node.ply > standing.ply ? 'move-undone' : ''}`}>
        <button
          type="button"
          tabIndex={tabIndex}
          aria-current={current || undefined}
          onClick={() => onVisit(node)}
        >
          <span class="move-number">{!isTimeUp(node) && formatNumber(node.ply)}</span>{' '}
          <strong>{actionName(record.setup.rules, node.action)}</strong>{' '}
          {grade && <GradeBadge grade={grade} />}
          {combo && <span class="tag move-combo">{highlights.combo()}</span>}{' '}
          {waves > 1 && <span class="tag">{t.waves({ count: waves })}</span>}{' '}
          {crafted.length > 0 && <TaffyRow pieces={crafted.slice(0, 2).join(' ')} />}
          {!record.setup.level?.puzzle && <span class="move-points">+{formatNumber(points)}</span>}
        </button>
        <button
          type="button"
          aria-label={isTimeUp(node) ? t.lastEvents() : t.eventsOf({ move: node.ply })}
          tabIndex={tabIndex}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Icon shape={open ? ChevronUp : ChevronDown} />
        </button>
      </div>
      {open && <MoveEvents record={record} node={node} />}
      {node.parent?.children.map(
        (other) =>
          other !== node && (
            <Alternative key={other} record={record} node={other} onVisit={onVisit} />
          ),
      )}
    </li>
  );
}

const MOST_EVENTS = 500;

/** The same log as is exported, so it is English in every language. */
function MoveEvents({ record, node }: { record: GameRecord; node: MoveNode }): JSX.Element {
  const { events } = transitionOf(record, node);
  return (
    <ol class="move-events">
      {events.slice(0, MOST_EVENTS).map((event, index) => (
        <li key={index} lang="en">
          <strong>{event.type}</strong> <span>{describeEvent(event)}</span>
        </li>
      ))}
      {events.length > MOST_EVENTS && <li>{t.moreEvents()}</li>}
    </ol>
  );
}

export function MoveList({
  controller,
  coach,
}: {
  controller: ReplayController;
  coach: Coach;
}): JSX.Element {
  const { record, replay } = controller;
  controller.revision.value;
  const { line, length } = replay;
  const current = replay.current.ply;
  // A new page of rows costs more than a seek does, so it waits until scrubbing rests.
  const first = useSettled(Math.floor(Math.max(0, current - 1) / PAGE) * PAGE + 1, PAGE_DELAY_MS);
  const last = line[length];
  const ending = endingAt(record, last);
  const visit = (node: MoveNode): void => controller.act(() => replay.visit(node));
  // A verdict is about the board on which the move was chosen.
  const choose = (node: MoveNode): void =>
    replay.isStudied(node) ? controller.act(() => replay.poise(node)) : visit(node);

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Only the list scrolls: scrollIntoView would move the controls above it too.
    const box = list.current;
    const row = box?.querySelector<HTMLElement>('[aria-current]');
    if (!box || (!row && current > 0)) return;
    const top = row?.offsetTop ?? 0;
    const [least, most] = [top + 2 * (row?.offsetHeight ?? 0) - box.clientHeight, top];
    box.scrollTop = Math.min(most, Math.max(least, box.scrollTop));
  }, [line[current], first, coach.findings.value.size > 0]);

  return (
    <div class="move-list" ref={list}>
      {first > 1 && (
        <Button look="quiet" label={t.earlier()} onClick={() => visit(line[first - 1])} />
      )}
      <ol aria-label={t.moves()}>
        {line.slice(first, first + PAGE).map((node) => (
          <MoveRow
            key={node}
            record={record}
            node={node}
            current={node.ply === current}
            isTabStop={node.ply === Math.max(current, first)}
            grade={coach.verdicts.value.get(node)?.grade}
            standing={replay.standing}
            onVisit={choose}
          />
        ))}
      </ol>
      {first + PAGE <= length ? (
        <Button look="quiet" label={t.later()} onClick={() => visit(line[first + PAGE])} />
      ) : (
        <>
          <p class="label">
            {ending && !replay.standing
              ? `${describeStatus(controller, ending)} · ${describeEnding(ending)}`
              : statusWord('playing')}
          </p>
          {last.children.map((undone) => (
            <Alternative key={undone} record={record} node={undone} onVisit={visit} />
          ))}
        </>
      )}
    </div>
  );
}
