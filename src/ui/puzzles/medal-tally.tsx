import './medal-tally.css';
import type { JSX } from 'preact';
import { PUZZLES } from '../../replay/formats/puzzle-book';
import { MEDALS } from '../../storage/progress/daily-log';
import { Medal } from '../daily/medal';
import { medalOn } from './marks';

const MEANINGS = { gold: 'Fewest moves', silver: 'More moves', bronze: 'With help' };

/** How many of each medal the book's puzzles have earned. */
export function MedalTally(): JSX.Element {
  return (
    <ul class="puzzle-medals" aria-label="Your medals">
      {MEDALS.toReversed().map((medal) => (
        <li key={medal}>
          <Medal name={medal} />
          <strong>{PUZZLES.filter((each) => medalOn(each) === medal).length}</strong>
          <span class="unseen">{medal}: </span>
          <small>{MEANINGS[medal]}</small>
        </li>
      ))}
    </ul>
  );
}
