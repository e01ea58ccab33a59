import './rival-list.css';
import type { JSX } from 'preact';
import { formatNumber } from '../../language/format';
import { scoreAfter } from '../../replay/ghost';
import { type Day, MEDALS, scoreToBeat } from '../../storage/progress/daily-log';
import { describeLead } from '../race/lead';
import { useProgress } from '../race/progress';
import { Medal } from './medal';
import { t } from './messages/daily';
import { t as medals } from './messages/medals';

/** The three ghosts: before the first move what each scores, and then the player's lead over it. */
export function RivalList({ day }: { day: Day }): JSX.Element {
  const { moves, score } = useProgress();
  return (
    <ul class="rivals" aria-label={t.rivals()}>
      {MEDALS.map((medal) => {
        const scores = day.rivals?.[medal];
        const final = scoreToBeat(day, medal) ?? 0;
        const lead = scores && moves > 0 ? score - scoreAfter({ scores }, moves) : null;
        return (
          <li key={medal} title={scores && t.botScores({ medal, score: final })}>
            <Medal name={medal} />
            <span class="label">{medals[medal]()}</span>{' '}
            <strong class={lead && lead > 0 ? 'rivals-ahead' : ''}>
              {!scores ? '…' : lead === null ? formatNumber(final) : describeLead(lead)}
            </strong>
          </li>
        );
      })}
    </ul>
  );
}
