import './chart.css';
import { ChevronLeft, ChevronRight, Film } from 'lucide';
import type { JSX, TargetedMouseEvent, TargetedPointerEvent } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../page/widgets/button';
import type { Summary } from '../../storage/games/summary';
import { watch } from '../play/games';
import { formatDay, nameOf } from './game-link';
import { t } from './messages/stats';
import { extentOf, ticksFor, trailingMeans } from './scale';

export interface Point {
  readonly card: Summary;
  readonly value: number;
}

interface ChartProps {
  readonly label: string;
  /** At least one, the oldest first. */
  readonly points: readonly Point[];
  readonly format: (value: number) => string;
  readonly formatTick: (value: number) => string;
  /** What no value can exceed. */
  readonly most?: number;
  /** For the viewer. */
  readonly query?: string;
}

const FEWEST_IN_AVERAGE = 5;
/** Beyond this many points, each is drawn small. */
const CROWD = 80;

/** Where everything goes, in percent of the plot. */
interface Layout {
  readonly ticks: readonly number[];
  xOf(index: number): number;
  yOf(value: number): number;
  /** How many games each point of the trend averages. */
  readonly span: number;
  /** These are SVG paths. `line` joins games that are too few for a trend. */
  readonly line: string;
  readonly alone: string;
  readonly helped: string;
  readonly trend: string;
}

const pathThrough = (places: readonly string[]): string =>
  places.length > 1 ? `M${places.join('L')}` : '';

function layOut(points: readonly Point[], most?: number): Layout {
  const values = points.map(({ value }) => value);
  const ticks = ticksFor(...extentOf(values, most));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const xOf = (index: number): number => (100 * (index + 0.5)) / points.length;
  const yOf = (value: number): number => (100 * (high - value)) / (high - low);
  const at = (index: number, value: number): string =>
    `${xOf(index).toFixed(2)} ${yOf(value).toFixed(2)}`;
  const indexes = (assisted: boolean): number[] =>
    points.flatMap(({ card }, index) => (card.assisted === assisted ? index : []));
  // A dot is the round end of a line, which stays round however the plot is stretched.
  const dots = (assisted: boolean): string =>
    indexes(assisted)
      .map((index) => `M${at(index, values[index])}h.001`)
      .join('');
  const alone = indexes(false);
  const span = Math.max(FEWEST_IN_AVERAGE, Math.round(alone.length / 20));
  const means = trailingMeans(
    alone.map((index) => values[index]),
    span,
  );
  const trend = means.map((mean, nth) => at(alone[nth], mean)).slice(span - 1);
  return {
    ticks,
    xOf,
    yOf,
    span,
    line: trend.length > 1 ? '' : pathThrough(alone.map((index) => at(index, values[index]))),
    alone: dots(false),
    helped: dots(true),
    trend: pathThrough(trend),
  };
}

/** A point for each game. One is chosen, by pointer or by keys, and leads to its replay. */
export function Chart({ label, points, format, formatTick, most, query }: ChartProps): JSX.Element {
  const { ticks, xOf, yOf, span, alone, helped, trend, line } = useMemo(
    () => layOut(points, most),
    [points],
  );
  const [chosenId, setChosenId] = useState('');
  const isMouse = useRef(false);
  const last = points.length - 1;
  const found = points.findIndex(({ card }) => card.id === chosenId);
  const index = found < 0 ? last : found;
  const { card, value } = points[index];
  const about = `${nameOf(card)} · ${formatDay(card.updated)}`;
  const figure = card.assisted ? t.figureWithHelp({ figure: format(value) }) : format(value);
  const choose = (wanted: number): void =>
    setChosenId(points[Math.min(last, Math.max(0, wanted))].card.id);

  /** Sideways counts for more, so that a finger can run along the games. */
  function nearestTo({ clientX, clientY, currentTarget }: TargetedMouseEvent<HTMLElement>): number {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const distances = points.map((point, each) =>
      Math.hypot(
        4 * (left + (width * xOf(each)) / 100 - clientX),
        top + (height * yOf(point.value)) / 100 - clientY,
      ),
    );
    return distances.indexOf(Math.min(...distances));
  }

  function follow(event: TargetedPointerEvent<HTMLElement>): void {
    isMouse.current = event.pointerType === 'mouse';
    choose(nearestTo(event));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -10,
      PageUp: 10,
      Home: -last,
      End: last,
    };
    if (event.altKey || event.metaKey) return;
    if (event.key === 'Enter') watch(card.id, query);
    else if (event.key in steps) choose(index + steps[event.key]);
    else return;
    event.preventDefault();
  }

  return (
    <div class={`chart ${points.length > CROWD ? 'chart-crowded' : ''}`}>
      <div
        class="chart-plot"
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={1}
        aria-valuemax={points.length}
        aria-valuenow={index + 1}
        aria-valuetext={`${figure}, ${about}`}
        onPointerDown={follow}
        onPointerMove={follow}
        // A finger hides what it chooses, so it opens the game with the button below.
        onClick={() => isMouse.current && watch(card.id, query)}
        onKeyDown={onKeyDown}
      >
        {ticks.map((tick) => (
          <div key={tick} class="chart-tick" style={{ top: `${yOf(tick)}%` }}>
            <span>{formatTick(tick)}</span>
          </div>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="chart-line" d={line} />
          <path class="chart-helped" d={helped} />
          <path class="chart-hollow" d={helped} />
          <path class="chart-alone" d={alone} />
          <path class="chart-trend" d={trend} />
        </svg>
        <div class="chart-chosen" style={{ left: `${xOf(index)}%`, '--top': `${yOf(value)}%` }} />
      </div>
      <p class="chart-dates">
        {[...new Set([0, last].map((each) => formatDay(points[each].card.updated)))].map((day) => (
          <span key={day}>{day}</span>
        ))}
      </p>
      <ul class="chart-key">
        {alone && (helped || trend) && <li class="chart-key-alone">{t.withoutHelp()}</li>}
        {helped && <li class="chart-key-helped">{t.withHelp()}</li>}
        {trend && <li class="chart-key-trend">{t.average({ count: span })}</li>}
      </ul>
      <div class="chart-readout">
        <Button
          look="quiet"
          iconOnly
          icon={ChevronLeft}
          label={t.earlier()}
          disabled={index === 0}
          onClick={() => choose(index - 1)}
        />
        <Button
          look="quiet"
          iconOnly
          icon={ChevronRight}
          label={t.later()}
          disabled={index === last}
          onClick={() => choose(index + 1)}
        />
        <p>
          <strong>{figure}</strong>
          <span class="label">{about}</span>
        </p>
        <Button look="quiet" icon={Film} label={t.watch()} onClick={() => watch(card.id, query)} />
      </div>
    </div>
  );
}
