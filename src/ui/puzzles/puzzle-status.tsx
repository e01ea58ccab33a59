import { Info } from 'lucide';
import type { JSX } from 'preact';
import { type Level, MOST_MOVES } from '../../game/level';
import type { BoardDisplay } from '../../page/board/board-display';
import { bookWords } from '../../page/puzzle-words';
import { Icon } from '../../page/widgets/icon';
import { formatDate } from '../../storage/dates';
import { Medal } from '../daily/medal';
import { GoalCounters } from '../goals/goal-counters';
import { taskOf } from '../goals/goal-words';
import type { Shipped } from './book';
import { medalFor } from './marks';
import { t } from './messages/screen';
import type { Shortest } from './use-shortest';

/** The small line over a puzzle's name, and that name. */
export function headingOf(level: Level, shipped: Shipped | null): [string, string] {
  if (shipped?.date)
    return [formatDate(shipped.date, { day: 'numeric', month: 'long' }), t.ofTheDay()];
  if (!shipped?.number) return [t.fromWorkshop(), level.name];
  return [t.numbered({ number: shipped.number }), bookWords(level.name)];
}

function describeShortest(shortest: Shortest | null): string {
  if (!shortest) return t.fewestUnknown();
  if (shortest.solvable === false) return t.noSolution();
  return (shortest.solvable ? t.fewest : t.fewestOrMore)({ count: shortest.atLeast });
}

/** More would not fit on a phone. */
const MOST_DOTS = 9;

interface StatusProps {
  readonly level: Level;
  readonly shipped: Shipped | null;
  readonly display: BoardDisplay;
  readonly shortest: Shortest | null;
  readonly assisted: boolean;
  readonly onExplainHelp: () => void;
}

/** The goal, and the moves made against the fewest, as far as the animation has got. */
export function PuzzleStatus({
  level,
  shipped,
  display,
  shortest,
  assisted,
  onExplainHelp,
}: StatusProps): JSX.Element {
  const [kind, name] = headingOf(level, shipped);
  const moves = display.moves.value;
  const fewest = shortest?.solvable ? shortest.atLeast : 0;
  const tasks = Object.entries(level.goals).map((goal) => taskOf(...goal));
  return (
    <div class="puzzle-status">
      <div class="card puzzle-goal">
        <p class="puzzle-name">
          <span class="label">{kind}</span>
          <strong>{name}</strong>
        </p>
        <GoalCounters level={level} display={display} />
        {tasks.length <= 2 && <p class="puzzle-task">{tasks.join('. ')}</p>}
      </div>
      <div class="card puzzle-moves">
        <p class="puzzle-count">
          <span class="label">{t.moves()}</span>
          <output aria-label={t.moves()} aria-live="off">
            {moves}
          </output>
        </p>
        {fewest > 0 && fewest <= MOST_DOTS && (
          <p class={`puzzle-dots ${moves > fewest ? 'puzzle-over' : ''}`} aria-hidden="true">
            {Array.from({ length: fewest }, (_, dot) => (
              <i key={dot} class={dot < moves ? 'puzzle-made' : undefined} />
            ))}
          </p>
        )}
        <p class="label puzzle-fewest">
          {fewest > 0 && <Medal name={medalFor({ moves, assisted }, fewest)} />}
          {describeShortest(shortest)}
        </p>
        {level.moveLimit < MOST_MOVES && (
          <p class="tag puzzle-limit">{t.movesLeft({ count: level.moveLimit - moves })}</p>
        )}
        {assisted && (
          <button type="button" class="tag puzzle-helped" onClick={onExplainHelp}>
            {t.withHelp()} <Icon shape={Info} />
          </button>
        )}
      </div>
    </div>
  );
}
