import './ghost-card.css';
import { Ghost as GhostIcon } from 'lucide';
import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { formatNumber } from '../../language/format';
import { Icon } from '../../page/widgets/icon';
import { type Entry, hasTimes, hasWon, isRaceOn } from '../../replay/challenge';
import { ghostOf, scoreAfter, scoreAt } from '../../replay/ghost';
import { pathTo } from '../../replay/tree';
import { ClockInPlay } from '../clock/clock-context';
import { describeLead } from '../race/lead';
import { GameInPlay, useProgress } from '../race/progress';
import { resultOf } from './challenge-words';
import { t } from './messages/race';

/** A puzzle has no race for points, only a result to beat. */
export function ResultToBeat({ name, record }: Entry): JSX.Element {
  return (
    <section class="card ghost ghost-result" aria-label={t.ghost()}>
      <p class="ghost-rival">
        {t.puzzleResult({
          name,
          ...resultOf(record),
          who: (text) => <bdi>{text}</bdi>,
          b: (text) => <strong>{text}</strong>,
        })}
      </p>
    </section>
  );
}

/** The rival's score at this move, or in a timed game at this second, and who leads. */
export function GhostCard({ name, record }: Entry): JSX.Element {
  const { ghost, isTimed } = useMemo(
    () => ({ ghost: ghostOf(pathTo(record.position)), isTimed: hasTimes(record) }),
    [record],
  );
  const clock = useContext(ClockInPlay);
  const controller = useContext(GameInPlay);
  const progress = useProgress();
  const isOver = controller?.session.ending && !controller.display.busy.value;
  const final = record.position.score;
  const againstClock = isTimed && clock && controller;
  // Against the clock the board seldom rests, so the lead follows the score as it climbs.
  const mine = againstClock ? controller.display.score.value : progress.score;
  const theirs = isOver
    ? final
    : againstClock
      ? scoreAt(ghost, clock.elapsed)
      : scoreAfter(ghost, progress.moves);
  const lead = mine - theirs;
  const share = (score: number): string => `${(100 * score) / Math.max(1, final, mine)}%`;
  const isRacing = isRaceOn(record.setup) && hasWon(record);
  return (
    <section class="card ghost" aria-label={t.ghost()} data-lead={Math.sign(lead)}>
      <p class="ghost-rival">
        <bdi>{name}</bdi> <strong>{formatNumber(theirs)}</strong>
      </p>
      <p class="ghost-lead" aria-live={againstClock ? 'off' : 'polite'}>
        {describeLead(lead)}
      </p>
      <div class="ghost-track" aria-hidden="true">
        <div style={{ width: share(mine) }} />
        <span style={{ left: share(theirs) }}>
          <Icon shape={GhostIcon} />
        </span>
      </div>
      <p class="label ghost-aim">
        {isRacing
          ? t.movesToBeat({ moves: ghost.scores.length - 1 })
          : t.scoreToBeat({ score: final })}
      </p>
    </section>
  );
}
