import { Bot, CircleAlert, CircleCheck, Paintbrush, Puzzle, TriangleAlert, Wrench } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { percent } from '../../bot/balance/tally';
import { DEFAULT_BUDGET } from '../../bot/solver/solve';
import type { Warning } from '../../game/warnings';
import { onceATap } from '../../page/double-tap';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { describeRange, describeShare } from '../balance/shares';
import type { Bench } from '../bench';
import { isBlank, wordsOf } from '../draft/check';
import type { Draft } from '../draft/draft';
import type { DraftHistory } from '../draft/history';
import { mendOf } from '../draft/mends';
import { t as bots } from '../messages/balance';
import { t } from '../messages/faults';
import { t as solving } from '../messages/solver';
import { headlineOf } from '../solver/solver-words';

let once = onceATap();
let mended: Draft | null = null;

/** The next fault's mend takes its place, and a second tap would land on that. After any other edit, a tap is meant. */
function mendOnce(history: DraftHistory, apply: () => Draft): void {
  if (history.draft.value !== mended) once = onceATap();
  once(() => history.change(apply()));
  mended = history.draft.value;
}

function MendButton({
  history,
  fault,
}: {
  history: DraftHistory;
  fault: Warning;
}): JSX.Element | null {
  const mend = mendOf(history.draft.value, history.checked.value, fault);
  return (
    mend && (
      <Button
        class="mend"
        look="quiet"
        icon={Wrench}
        label={mend.label()}
        onClick={() => mendOnce(history, mend.apply)}
      />
    )
  );
}

export function FaultList({ history }: { history: DraftHistory }): JSX.Element | null {
  const { faults, warnings } = history.checked.value;
  const all = [...faults, ...warnings].filter((each) => !isBlank(each));
  if (all.length === 0) return null;
  return (
    <ul class="faults" aria-label={t.list()}>
      {all.map((each) => (
        <li key={each.sentence} class={faults.includes(each) ? 'is-fault' : 'is-warning'}>
          <Icon shape={faults.includes(each) ? CircleAlert : TriangleAlert} />
          <span>{wordsOf(each)}</span>
          <MendButton history={history} fault={each} />
        </li>
      ))}
    </ul>
  );
}

interface Line {
  readonly icon: typeof Bot;
  readonly words: ComponentChildren;
  readonly look?: string;
  readonly isBusy?: boolean;
  /** How full the bar under it is. */
  readonly share?: string;
}

function botsLine({ balance }: Bench): Line {
  const result = balance.results.value?.bots.greedy;
  const isBusy = !balance.isFresh.value;
  if (!result) return { icon: Bot, isBusy, words: (balance.news.value ?? bots.allPlaying)() };
  const words = bots.greedyWins({
    share: describeShare(result.winRate),
    range: describeRange(result),
    b: (text) => <strong>{text}</strong>,
    small: (text) => <small>{text}</small>,
  });
  return { icon: Bot, isBusy, share: percent(result.winRate), words };
}

function solverLine({ solver, history }: Bench): Line {
  const solution = solver.solution.value;
  if (solver.hasFailed.value) return { icon: Puzzle, words: solving.failed() };
  if (!solution) {
    const share = percent(solver.positions.value / DEFAULT_BUDGET);
    return { icon: Puzzle, isBusy: true, share, words: solving.solving() };
  }
  const words = headlineOf(solution, history.checked.value.level);
  return solution.solvable
    ? { icon: CircleCheck, look: 'is-solved', words }
    : { icon: TriangleAlert, look: 'is-warning', words };
}

function lineOf(bench: Bench): Line {
  const { level, faults, warnings } = bench.history.checked.value;
  const [fault] = faults;
  if (bench.history.revision.refusal)
    return { icon: CircleAlert, look: 'is-fault', words: t.unreadable() };
  if (fault && isBlank(fault)) return { icon: Paintbrush, words: wordsOf(fault) };
  if (fault) return { icon: CircleAlert, look: 'is-fault', words: wordsOf(fault) };
  const line = level.puzzle ? solverLine(bench) : botsLine(bench);
  return warnings.length > 0
    ? { ...line, icon: TriangleAlert, look: 'is-warning', words: wordsOf(warnings[0]) }
    : line;
}

/** Under the board: the first thing that is wrong, or else how hard the level is. A press leads to the rest. */
export function Verdict({ bench }: { bench: Bench }): JSX.Element {
  const { history, tab } = bench;
  const { faults, warnings } = history.checked.value;
  const { refusal } = history.revision;
  const [first, ...others] = [...(refusal ? [refusal] : []), ...faults, ...warnings];
  const { icon, words, look = '', isBusy = false, share } = lineOf(bench);
  function explain(): void {
    if (refusal) tab.value = 'Text';
    else if (first && isBlank(first)) tab.value = 'Paint';
    else
      tab.value = faults.length === 1 && first.place.field?.[0] === 'goals' ? 'Rules' : 'Balance';
  }
  return (
    <div class="verdict-row">
      <button type="button" class={`card verdict ${look}`} onClick={explain}>
        <Icon shape={icon} />
        <span role="status" aria-label={t.verdict()} aria-busy={isBusy}>
          <span class="verdict-words">{words}</span>
        </span>
        {others.length > 0 && <span class="tag">+{others.length}</span>}
        {share && <span class="verdict-meter" style={{ '--share': share }} />}
      </button>
      {first && !refusal && <MendButton history={history} fault={first} />}
    </div>
  );
}
