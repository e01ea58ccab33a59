import './medal-tally.css';
import type { JSX } from 'preact';
import { PUZZLES } from '../../replay/formats/puzzle-book';
import { MEDALS } from '../../storage/progress/daily-log';
import { Medal } from '../daily/medal';
import { medalOn } from './marks';
import { t } from './messages/tally';

/** How many of each medal the book's puzzles have earned. */
export function MedalTally(): JSX.Element {
  return (
    <ul class="puzzle-medals" aria-label={t.title()}>
      {MEDALS.toReversed().map((medal) => (
        <li key={medal}>
          <Medal name={medal} />
          <strong>{PUZZLES.filter((each) => medalOn(each) === medal).length}</strong>
          {t[medal]({
            unseen: (text) => <span class="unseen">{text}</span>,
            small: (text) => <small>{text}</small>,
          })}
        </li>
      ))}
    </ul>
  );
}
