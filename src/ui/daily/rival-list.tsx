import './rival-list.css';
import type { JSX } from 'preact';
import { formatNumber } from '../../language/format';
import { capitalise } from '../../page/words';
import { scoreAfter } from '../../replay/ghost';
import { type Day, MEDALS, scoreToBeat } from '../../storage/progress/daily-log';
import { describeLead } from '../race/lead';
import { useProgress } from '../race/progress';
import { Medal } from './medal';

const BOTS = { bronze: 'novice', silver: 'greedy', gold: 'search' };

/** The three ghosts: before the first move what each scores, and then the player's lead over it. */
export function RivalList({ day }: { day: Day }): JSX.Element {
  const { moves, score } = useProgress();
  return (
    <ul class="rivals" aria-label="Rivals">
      {MEDALS.map((medal) => {
        const scores = day.rivals?.[medal];
        const final = formatNumber(scoreToBeat(day, medal) ?? 0);
        const lead = scores && moves > 0 ? score - scoreAfter({ scores }, moves) : null;
        return (
          <li key={medal} title={scores && `The ${BOTS[medal]} bot scores ${final} on this board`}>
            <Medal name={medal} />
            <span class="label">{capitalise(medal)}</span>{' '}
            <strong class={lead && lead > 0 ? 'rivals-ahead' : ''}>
              {!scores ? '…' : lead === null ? final : describeLead(lead)}
            </strong>
          </li>
        );
      })}
    </ul>
  );
}
