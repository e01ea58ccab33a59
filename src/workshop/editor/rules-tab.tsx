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
import { t as editor } from '../messages/editor';
import { t } from '../messages/rules';
import { goalName, shownName, switchName } from '../names';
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

function GoalRow({ history, goal }: { history: DraftHistory; goal: Goal }): JSX.Element {
  const { draft } = history.revision;
  const { name, most } = goal;
  const { faults, warnings } = history.checked.value;
  const trouble = [...faults, ...warnings].find(
    ({ place }) => String(place.field) === `goals,${name}`,
  );
  return (
    <li class="rule rule-goal">
      <GoalIcon goal={name} />
      <span>{most === 'all' ? t.allOf({ goal: goal.noun() }) : goalName(goal)}</span>
      {most !== 'all' && (
        <NumberField
          label={goalName(goal)}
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
        label={t.removeGoal({ goal: goal.noun() })}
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
    if (textOf(resize(next, layout)) !== textOf(draft)) warnOfLoss(editor.edgeLost());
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
  const textRow = (
    label: string,
    key: 'name' | 'intro',
    text: string,
    placeholder: string,
  ): JSX.Element => (
    <Row label={label}>
      <input
        class="field"
        type="text"
        aria-label={label}
        placeholder={placeholder}
        maxLength={LIMITS[key]}
        value={text}
        onFocus={({ currentTarget }) => text === placeholder && currentTarget.select()}
        onInput={({ currentTarget }) =>
          history.change({ ...draft, [key]: currentTarget.value }, key)
        }
      />
    </Row>
  );

  return (
    <>
      {textRow(
        t.name(),
        'name',
        shownName(draft.name),
        shownName(puzzle ? UNTITLED_PUZZLE : UNTITLED),
      )}
      <Toggle
        label={t.isPuzzle()}
        value={Boolean(puzzle)}
        onChange={(isOn) => history.change(asPuzzle(draft, isOn))}
      />
      <h2>{t.goals()}</h2>
      <ul class="rule-goals" aria-label={t.goals()}>
        {GOALS.filter(({ name }) => draft.goals[name]).map((goal) => (
          <GoalRow key={goal.name} history={history} goal={goal} />
        ))}
      </ul>
      {others.length > 0 && (
        <Select<Goal | null>
          key={others.length}
          label={t.addGoal()}
          value={null}
          options={[
            [null, t.addGoalPrompt()],
            ...others.map((goal) => [goal, goalName(goal)] as const),
          ]}
          onChange={(goal) =>
            goal && history.change(addGoal(draft, history.checked.value.level, goal))
          }
        />
      )}
      {puzzle && (
        <Toggle
          label={t.limitMoves()}
          value={hasLimit}
          onChange={(isOn) =>
            history.change(withMoveLimit(draft, isOn ? FIRST_PUZZLE_LIMIT : MOST_MOVES))
          }
        />
      )}
      {hasLimit &&
        numberRow(t.moves(), draft.moveLimit, [1, puzzle ? MOST_MOVES - 1 : MOST_MOVES], (moves) =>
          withMoveLimit(draft, moves),
        )}
      <h2>{t.board()}</h2>
      {numberRow(t.columns(), layout.cols, [MIN_SIDE, MAX_SIDE], (cols) =>
        resized({ ...layout, cols }),
      )}
      {numberRow(t.rows(), layout.rows, [MIN_SIDE, MAX_SIDE], (rows) =>
        resized({ ...layout, rows }),
      )}
      {!puzzle &&
        numberRow(t.colours(), draft.kinds, [LIMITS.fewestKinds, LIMITS.mostKinds], (kinds) => ({
          ...draft,
          kinds,
        }))}
      {switches.map((key) => (
        <Toggle
          key={key}
          label={switchName(key)}
          value={Boolean(draft.fields[key])}
          onChange={(isOn) => history.change(withField(draft, key, isOn))}
        />
      ))}
      {!puzzle && <h2>{t.starsAndAdvice()}</h2>}
      {!puzzle &&
        draft.stars.map((score, star) => (
          <Row key={star} label={<Stars earned={star + 1} />}>
            <NumberField
              label={t.starScore({ count: star + 1 })}
              value={score}
              least={1}
              most={MOST_STAR_SCORE}
              step={100}
              onChange={(next) => history.change(withStar(draft, star, next), `star ${star}`)}
            />
          </Row>
        ))}
      {textRow(t.advice(), 'intro', draft.intro, t.advicePrompt())}
    </>
  );
}
