import './goal-card.css';
import { Lock, Play } from 'lucide';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { hasMoveLimit, type Level, rulesOf } from '../../game/level';
import { describeRefusal } from '../../game/refusal-words';
import { mechanicsOf } from '../../game/ruleset';
import { warningsOfLevel } from '../../game/warnings';
import { levelIntro, levelName } from '../../page/level-words';
import { t as modes } from '../../page/messages/modes';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { Stars } from '../../page/widgets/star';
import { useCardFocus } from '../../page/widgets/use-card-focus';
import { bestOn, isUnlocked, nextLevel } from '../../storage/progress/level-progress';
import { looksOf } from '../../view/looks';
import { LevelHomeContext } from '../levels/level-home';
import { GoalIcon } from './goal-icon';
import { taskOf } from './goal-words';
import { t } from './messages/goals';

/** A level's goals, and what to beware of. */
export function Goals({ level }: { level: Level }): JSX.Element {
  const { goals, moveLimit } = level;
  const warnings = [
    ...looksOf(mechanicsOf({ rules: rulesOf(level), level })).flatMap(
      ({ warning }) => warning?.() ?? [],
    ),
    ...warningsOfLevel(level).map(describeRefusal),
  ];
  return (
    <>
      <ul>
        {Object.keys(goals).map((goal) => (
          <li key={goal}>
            <GoalIcon goal={goal} />
            {taskOf(goal, goals[goal])}
          </li>
        ))}
        {hasMoveLimit(level) && <li class="goal-limit">{t.limit({ count: moveLimit })}</li>}
      </ul>
      {warnings.map((warning) => (
        <p key={warning} class="goal-intro goal-warning">
          {warning}
        </p>
      ))}
    </>
  );
}

/** What a level asks, over its board, until the player starts. */
export function GoalCard({ level, onStart }: { level: Level; onStart: () => void }): JSX.Element {
  const { number } = level;
  const intro = levelIntro(level);
  const best = bestOn(level);
  const { Exits } = useContext(LevelHomeContext);
  const locked = number !== null && !isUnlocked(number);
  const card = useCardFocus('.button-main');

  return (
    <div class="results goal-card">
      <section ref={card} class="card" aria-label={t.cardLabel()}>
        <h2>{number === null ? t.workshopLevel() : modes.level({ number: String(number) })}</h2>
        <h3>{levelName(level)}</h3>
        {best && (
          <p class="goal-best">
            <Stars earned={best.stars} /> {t.best({ score: best.score })}
            {best.assisted && <span class="tag">{t.assisted()}</span>}
            {best.assistedScore !== undefined && best.assistedScore > best.score && (
              <span class="tag">{t.assistedBest({ score: best.assistedScore })}</span>
            )}
          </p>
        )}
        <Goals level={level} />
        {locked ? (
          <p class="goal-intro">
            <Icon shape={Lock} /> {t.locked({ number: number - 1 })}
          </p>
        ) : (
          intro && <p class="goal-intro">{intro}</p>
        )}
        <div class="results-actions">
          {locked && (
            <Button
              look="main"
              label={t.goToLevel({ number: nextLevel() })}
              href={`#/levels/${nextLevel()}`}
            />
          )}
          <Button
            look={locked ? 'quiet' : 'main'}
            icon={Play}
            label={locked ? t.practise() : t.start()}
            onClick={onStart}
          />
          <Exits level={level} />
        </div>
      </section>
    </div>
  );
}
