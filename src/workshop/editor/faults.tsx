import { Bot, CircleAlert, TriangleAlert } from 'lucide';
import type { JSX } from 'preact';
import { percent, rangeOf } from '../../bot/balance/tally';
import { Icon } from '../../page/widgets/icon';
import type { Bench } from '../bench';
import { type Checked, UNREADABLE, wordsOf } from '../draft/check';

export function FaultList({
  checked: { faults, warnings },
}: {
  checked: Checked;
}): JSX.Element | null {
  if (faults.length + warnings.length === 0) return null;
  return (
    <ul class="faults" aria-label="Faults and warnings">
      {[...faults, ...warnings].map((each) => (
        <li key={each.sentence} class={faults.includes(each) ? 'is-fault' : 'is-warning'}>
          <Icon shape={faults.includes(each) ? CircleAlert : TriangleAlert} />
          {wordsOf(each)}
        </li>
      ))}
    </ul>
  );
}

/** Under the board: the first thing that is wrong, or else how hard the level is. A press leads to the rest. */
export function Verdict({ bench: { history, balance, tab } }: { bench: Bench }): JSX.Element {
  const { faults, warnings } = history.checked.value;
  const { refusal } = history.revision;
  const [first, ...others] = [...(refusal ? [refusal] : []), ...faults, ...warnings];
  const result = balance.results.value?.bots.greedy;
  const isFresh = balance.isFresh.value;
  const rate = result && faults.length === 0 && percent(result.winRate);
  const isFault = Boolean(refusal) || faults.length > 0;
  const look = isFault ? 'is-fault' : first ? 'is-warning' : '';
  function explain(): void {
    if (refusal) tab.value = 'Text';
    else
      tab.value = faults.length === 1 && first.place.field?.[0] === 'goals' ? 'Rules' : 'Balance';
  }
  return (
    <button type="button" class={`card verdict ${look}`} onClick={explain}>
      <Icon shape={isFault ? CircleAlert : first ? TriangleAlert : Bot} />
      <span role="status" aria-label="Verdict" aria-busy={faults.length === 0 && !isFresh}>
        {first ? (
          <span class="verdict-words">{refusal ? UNREADABLE : wordsOf(first)}</span>
        ) : rate ? (
          <span class="verdict-words">
            The greedy bot wins <strong>{rate}</strong> <small>({rangeOf(result)})</small>
          </span>
        ) : (
          balance.news.value || 'The bots are playing…'
        )}
      </span>
      {others.length > 0 && <span class="tag">+{others.length}</span>}
      {rate && <span class="verdict-meter" style={{ '--share': rate }} />}
    </button>
  );
}
