import './log.css';
import { ChevronDown, ChevronRight } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { makeAction } from '../../game/actions';
import { makeCell } from '../../game/cell-names';
import { Select } from '../../page/widgets/fields';
import { Icon } from '../../page/widgets/icon';
import { childBy, type GameRecord } from '../../replay/record';
import type { MoveStart } from '../../replay/steps';
import { pace } from '../../storage/slices';
import type { TabProps } from '../panel';
import { eventTypesOf } from '../query/parse';
import { useRowsInView } from '../use-rows-in-view';
import { countOf, formatNumber, placeOfEntity, serialIn } from '../wording';
import { type Entry, entriesOf, type LogFilter } from './entries';

/** More rows would outgrow the tallest element that browsers allow. */
const MOST_FOUND = 200_000;
const REPORT_MS = 150;

/** Replays the whole game in slices, and gives what passes the filter as it comes. */
function useFound(
  record: GameRecord,
  moves: readonly MoveStart[],
  filter: LogFilter | null,
): { found: Entry[]; done: number } {
  const [state, setState] = useState({ found: [] as Entry[], done: 0 });
  useLayoutEffect(() => {
    const found: Entry[] = [];
    let [isWanted, done, reportAt] = [true, 0, 0];
    setState({ found, done });
    async function scan(): Promise<void> {
      for (const entries of entriesOf(record, moves, filter)) {
        found.push(...entries);
        done++;
        await pace();
        if (!isWanted) return;
        if (found.length > MOST_FOUND) break;
        if (performance.now() < reportAt) continue;
        reportAt = performance.now() + REPORT_MS;
        setState({ found, done });
      }
      setState({ found, done });
    }
    if (filter) void scan();
    return () => {
      isWanted = false;
    };
  }, [moves, filter]);
  return state;
}

/** The real game's moves. It is the same list for as long as they are the same moves. */
function useMoves({ real }: TabProps['inspection']): MoveStart[] {
  const { base, action, cursor } = real;
  const newMove = action && !childBy(base, action) ? action : null;
  return useMemo(() => real.moves, [cursor.record.size, cursor.line().at(-1), newMove]);
}

function Filters({
  inspection,
  filter,
  onChange,
}: TabProps & { filter: LogFilter; onChange: (filter: LogFilter) => void }): JSX.Element {
  const { rules } = inspection.real.cursor.record.setup;
  const cells = Array.from({ length: rules.rows * rules.cols }, (_, cell) => makeCell(rules, cell));
  const pieces = new Map(
    inspection.entities.value.map((each) => [serialIn(each), `#${each.id} ${placeOfEntity(each)}`]),
  );
  if (filter.serial !== null && !pieces.has(filter.serial))
    pieces.set(filter.serial, `Serial ${filter.serial}`);
  const named = <T extends string>(values: T[]): (readonly [T, string])[] =>
    values.map((each) => [each, each]);
  const fixed = useMemo(
    () => (
      <>
        <Select
          label="Type of event"
          options={[[null, 'Any event'], ...named(eventTypesOf(inspection.ruleset))]}
          value={filter.type}
          onChange={(type) => onChange({ ...filter, type })}
        />
        <Select
          label="Cell"
          options={[[null, 'Any cell'], ...named(cells)]}
          value={filter.cell}
          onChange={(cell) => onChange({ ...filter, cell })}
        />
      </>
    ),
    [filter],
  );
  return (
    <search class="log-filters">
      {fixed}
      <Select
        label="Entity"
        options={[[null, 'Any entity'], ...pieces]}
        value={filter.serial}
        onChange={(serial) => onChange({ ...filter, serial })}
      />
    </search>
  );
}

export function LogTab({ inspection }: TabProps): JSX.Element {
  const { real } = inspection;
  const { record } = real.cursor;
  const [filter, setFilter] = useState<LogFilter>({ type: null, cell: null, serial: null });
  const isFiltered = Object.values(filter).some((value) => value !== null);
  inspection.frame.value;
  const moves = useMoves(inspection);
  const { found, done } = useFound(record, moves, isFiltered ? filter : null);

  // Without a filter there is a row for each move, and the one being stepped is unfolded.
  const [closed, setClosed] = useState<MoveStart | null>(null);
  const current = moves[real.base.ply];
  const open = current === closed ? undefined : current;
  const inner = useMemo(() => (open ? [...entriesOf(record, [open], null)].flat() : []), [open]);
  const rowAt = (row: number): MoveStart | Entry => {
    const below = row - real.base.ply - 1;
    return isFiltered
      ? found[row]
      : below < 0
        ? moves[row]
        : (inner[below] ?? moves[row - inner.length]);
  };
  const count = isFiltered ? found.length : moves.length + inner.length;
  const { anchor, first, end, height, scrollTo } = useRowsInView(count);
  const here = real.base.ply + 1 + inner.findIndex(({ index }) => index === real.index);
  useLayoutEffect(
    () => scrollTo(isFiltered ? null : Math.min(here, count - 1)),
    [here, isFiltered],
  );

  function moveRow(move: MoveStart): JSX.Element {
    const summary = childBy(move.base, move.action)?.summary;
    function choose(): void {
      setClosed(move === open ? move : null);
      if (move !== current) inspection.jump(move, 0);
    }
    return (
      <button type="button" class="log-move" aria-expanded={move === open} onClick={choose}>
        <Icon shape={move === open ? ChevronDown : ChevronRight} />
        <strong>
          Move {formatNumber(move.base.ply + 1)}, {makeAction(record.setup.rules, move.action)}
        </strong>{' '}
        <span class="label">
          {summary && `${countOf(summary.waves, 'wave')}, +${formatNumber(summary.points)}`}
        </span>
      </button>
    );
  }

  function entryRow({ move, index, wave, system, type, text }: Entry): JSX.Element {
    const isHere = inspection.stepper === real && move.base === real.base && index === real.index;
    return (
      <button
        type="button"
        class="log-entry"
        aria-current={isHere || undefined}
        onClick={() => inspection.jump(move, index)}
      >
        <span class="label">
          {isFiltered && <span>move {formatNumber(move.base.ply + 1)} </span>}
          {wave > 0 && <span>wave {wave} </span>}
        </span>
        <strong>{system}</strong>{' '}
        <span>
          {type && <span class="tag">{type}</span>} {text}
        </span>
      </button>
    );
  }

  const progress = done < moves.length ? ` in the first ${countOf(done, 'move')}` : '';
  return (
    <>
      {inspection.whatIfs.value.length > 0 && (
        <p class="inspector-primer">This is the real game’s log. A click on it ends the what-if.</p>
      )}
      <Filters inspection={inspection} filter={filter} onChange={setFilter} />
      {isFiltered && <p class="label">{`${countOf(found.length, 'event')}${progress}.`}</p>}
      {moves.length === 0 && <p class="inspector-primer">Every move will be listed here.</p>}
      <div>
        <div ref={anchor} class="rows-anchor" />
        <ol
          class="rows log"
          aria-label="Log"
          style={{ paddingTop: `${first * height}px`, height: `${count * height}px` }}
        >
          {Array.from({ length: end - first }, (_, offset) => {
            const row = rowAt(first + offset);
            return <li key={first + offset}>{'system' in row ? entryRow(row) : moveRow(row)}</li>;
          })}
        </ol>
      </div>
    </>
  );
}
