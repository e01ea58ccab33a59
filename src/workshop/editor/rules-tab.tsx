import './rules-tab.css';
import { X } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { MOST_STAR_SCORE } from '../../game/fields';
import type { Goal } from '../../game/goals';
import { MAX_SIDE, MIN_SIDE, type Size } from '../../game/grid';
import { GOALS } from '../../game/lay-out';
import { hasMoveLimit, MOST_MOVES } from '../../game/level';
import { Button } from '../../page/widgets/button';
import { Select, Toggle } from '../../page/widgets/fields';
import { Stars } from '../../page/widgets/star';
import { capitalise, countOf } from '../../page/words';
import { LIMITS, UNTITLED } from '../../replay/formats/level-file';
import { GoalIcon } from '../../ui/goals/goal-icon';
import { wordsOf } from '../draft/check';
import { type Draft, textOf, UNTITLED_PUZZLE, withField } from '../draft/draft';
import { type DraftHistory, warnOfLoss } from '../draft/history';
import { isGoalOffered, suitsAPuzzle } from '../draft/offers';
import {
  addGoal,
  asPuzzle,
  resize,
  SWITCHES,
  withGoal,
  withMoveLimit,
  withStar,
} from '../draft/settings';
import { NumberField } from './number-field';

/** A goal that can be this high is stepped by hundreds. */
const COUNTED_IN_HUNDREDS = 100_000;
const FIRST_PUZZLE_LIMIT = 5;

function Row({
  label,
  children,
}: {
  label: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="rule">
      <span aria-hidden="true">{label}</span>
      {children}
    </div>
  );
}

function GoalRow({
  history,
  goal: { name, most },
}: {
  history: DraftHistory;
  goal: Goal;
}): JSX.Element {
  const { draft } = history.revision;
  const { faults, warnings } = history.checked.value;
  const trouble = [...faults, ...warnings].find(
    ({ place }) => String(place.field) === `goals,${name}`,
  );
  return (
    <li class="rule rule-goal">
      <GoalIcon goal={name} />
      <span>{most === 'all' ? `All the ${name}` : capitalise(name)}</span>
      {most !== 'all' && (
        <NumberField
          label={capitalise(name)}
          value={Number(draft.goals[name])}
          least={1}
          most={most}
          step={most > COUNTED_IN_HUNDREDS ? 100 : 1}
          onChange={(amount) => history.change(withGoal(draft, name, amount), name)}
        />
      )}
      <Button
        look="quiet"
        iconOnly
        icon={X}
        label={`Remove the goal ${name}`}
        onClick={() => history.change(withGoal(draft, name))}
      />
      {trouble && (
        <p class={faults.includes(trouble) ? 'is-fault' : 'is-warning'}>{wordsOf(trouble)}</p>
      )}
    </li>
  );
}

export function RulesTab({ history }: { history: DraftHistory }): JSX.Element {
  const { draft } = history.revision;
  const { layout, puzzle } = draft;
  const others = GOALS.filter((goal) => !draft.goals[goal.name] && isGoalOffered(draft, goal));
  const switches = SWITCHES.filter(
    (key) => !puzzle || draft.fields[key] || suitsAPuzzle((blank) => withField(blank, key, true)),
  );
  const hasLimit = hasMoveLimit(draft);
  function resized(size: Size): Draft {
    const next = resize(draft, size);
    if (textOf(resize(next, layout)) !== textOf(draft))
      warnOfLoss('What stood beyond the new edge');
    return next;
  }
  const numberRow = (
    label: string,
    value: number,
    [least, most]: number[],
    change: (value: number) => Draft,
  ): JSX.Element => (
    <Row label={label}>
      <NumberField
        {...{ label, value, least, most }}
        onChange={(next) => history.change(change(next), label)}
      />
    </Row>
  );
  const textRow = (label: string, key: 'name' | 'intro', placeholder: string): JSX.Element => (
    <Row label={label}>
      <input
        class="field"
        type="text"
        aria-label={label}
        placeholder={placeholder}
        maxLength={LIMITS[key]}
        value={draft[key]}
        onFocus={({ currentTarget }) => draft[key] === placeholder && currentTarget.select()}
        onInput={({ currentTarget }) =>
          history.change({ ...draft, [key]: currentTarget.value }, key)
        }
      />
    </Row>
  );

  return (
    <>
      {textRow('Name', 'name', puzzle ? UNTITLED_PUZZLE : UNTITLED)}
      <Toggle
        label="Puzzle: nothing falls in"
        value={Boolean(puzzle)}
        onChange={(isOn) => history.change(asPuzzle(draft, isOn))}
      />
      <h2>Goals</h2>
      <ul class="rule-goals" aria-label="Goals">
        {GOALS.filter(({ name }) => draft.goals[name]).map((goal) => (
          <GoalRow key={goal.name} history={history} goal={goal} />
        ))}
      </ul>
      {others.length > 0 && (
        <Select<Goal | null>
          key={others.length}
          label="Add a goal"
          value={null}
          options={[
            [null, 'Add a goal…'],
            ...others.map((goal) => [goal, capitalise(goal.name)] as const),
          ]}
          onChange={(goal) =>
            goal && history.change(addGoal(draft, history.checked.value.level, goal))
          }
        />
      )}
      {puzzle && (
        <Toggle
          label="Limit the moves"
          value={hasLimit}
          onChange={(isOn) =>
            history.change(withMoveLimit(draft, isOn ? FIRST_PUZZLE_LIMIT : MOST_MOVES))
          }
        />
      )}
      {hasLimit &&
        numberRow('Moves', draft.moveLimit, [1, puzzle ? MOST_MOVES - 1 : MOST_MOVES], (moves) =>
          withMoveLimit(draft, moves),
        )}
      <h2>Board</h2>
      {numberRow('Columns', layout.cols, [MIN_SIDE, MAX_SIDE], (cols) =>
        resized({ ...layout, cols }),
      )}
      {numberRow('Rows', layout.rows, [MIN_SIDE, MAX_SIDE], (rows) => resized({ ...layout, rows }))}
      {!puzzle &&
        numberRow('Colours', draft.kinds, [LIMITS.fewestKinds, LIMITS.mostKinds], (kinds) => ({
          ...draft,
          kinds,
        }))}
      {switches.map((key) => (
        <Toggle
          key={key}
          label={capitalise(key)}
          value={Boolean(draft.fields[key])}
          onChange={(isOn) => history.change(withField(draft, key, isOn))}
        />
      ))}
      {!puzzle && <h2>Stars and advice</h2>}
      {!puzzle &&
        draft.stars.map((score, star) => (
          <Row key={star} label={<Stars earned={star + 1} />}>
            <NumberField
              label={`Score for ${countOf(star + 1, 'star')}`}
              value={score}
              least={1}
              most={MOST_STAR_SCORE}
              step={100}
              onChange={(next) => history.change(withStar(draft, star, next), `star ${star}`)}
            />
          </Row>
        ))}
      {textRow('Advice', 'intro', 'One line for the goal card')}
    </>
  );
}
