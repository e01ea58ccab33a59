import '../../ui/library/game-card.css';
import { Copy, Paintbrush, Play, Share2, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hasMoveLimit, rulesOf } from '../../game/level';
import { mechanicsOf } from '../../game/ruleset';
import { onceATap } from '../../page/double-tap';
import { t as common } from '../../page/messages/common';
import { Button } from '../../page/widgets/button';
import { Stars } from '../../page/widgets/star';
import { TaffyPicture } from '../../page/widgets/taffy-icon';
import { makeLevelLink } from '../../replay/formats/level-link';
import { bestOn, keyOfLevel } from '../../storage/progress/level-progress';
import { puzzlesSolved } from '../../storage/progress/puzzles';
import type { Shelved } from '../../storage/shelf';
import { GoalIcon } from '../../ui/goals/goal-icon';
import { amountOf } from '../../ui/goals/goal-words';
import { fixturesOf } from '../../view/fixtures';
import { looksOf } from '../../view/looks';
import { checkDraft } from '../draft/check';
import { previewOf } from '../draft/draft';
import { readShelved } from '../draft/history';
import { t } from '../messages/shelf';
import { shownName } from '../names';
import { ShareLevel } from '../share-level';
import { duplicate, remove } from './shelving';

const MOST_GOAL_ICONS = 5;

/** The cards move up or down, so a second tap would land on another. */
const once = onceATap();

export function LevelCard({ shelved }: { shelved: Shelved }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const { revision, level, faults, props } = useMemo(() => {
    const revision = readShelved(shelved);
    const { level, faults } = checkDraft(revision.draft);
    const fixtures = fixturesOf(looksOf(mechanicsOf({ rules: rulesOf(level), level })), level);
    return { revision, level, faults, props: fixtures.flatMap((fixture) => fixture.props) };
  }, [shelved.text, shelved.unreadable]);
  const { goals, moveLimit, layout, puzzle } = level;
  const name = shownName(level.name);
  const isPlayable = faults.length === 0;
  const best = isPlayable && !puzzle ? bestOn(level) : undefined;
  const solved = isPlayable && puzzle ? puzzlesSolved.get(keyOfLevel(level)) : undefined;

  return (
    <li class="card game level-card" aria-label={name}>
      <TaffyPicture
        key={shelved.text}
        class="game-picture"
        grid={previewOf(revision.draft)}
        cellSize={28}
        props={props}
      />
      <div class="game-facts">
        <h2>{name}</h2>
        <p class="level-goals">
          {Object.keys(goals)
            .slice(0, MOST_GOAL_ICONS)
            .map((goal) => (
              <span key={goal} role="img" aria-label={amountOf(goal, goals[goal])}>
                <GoalIcon goal={goal} />
              </span>
            ))}
        </p>
        <p class="game-tags level-best">
          {best && (
            <>
              <Stars earned={best.stars} /> {t.best({ score: best.score })}
            </>
          )}
          {solved && <span class="tag game-won">{t.solvedIn({ count: solved.moves })}</span>}
          {(best ?? solved)?.assisted && <span class="tag">{t.assisted()}</span>}
          {!best && !solved && (
            <span class={`tag ${isPlayable ? '' : 'game-lost'}`}>
              {!isPlayable
                ? t.faults({ count: faults.length })
                : puzzle
                  ? t.notSolved()
                  : t.notWon()}
            </span>
          )}
        </p>
        <p class="label">
          {puzzle && `${t.puzzle()} · `}
          {layout.cols} × {layout.rows}
          {hasMoveLimit(level) && ` · ${common.moves({ count: moveLimit })}`}
        </p>
      </div>
      <div class="game-actions">
        <Button look="quiet" icon={Paintbrush} label={t.edit()} href={`#/workshop/${shelved.id}`} />
        {isPlayable && (
          <Button look="quiet" icon={Play} label={common.play()} href={makeLevelLink(level)} />
        )}
        <Button
          look="quiet"
          iconOnly
          icon={Share2}
          label={common.share()}
          onClick={() => setSharing(true)}
        />
        <Button
          look="quiet"
          iconOnly
          icon={Copy}
          label={t.duplicate()}
          onClick={() => once(() => duplicate(revision.draft))}
        />
        <Button
          look="quiet"
          iconOnly
          icon={Trash2}
          label={t.delete()}
          onClick={() => once(() => remove(shelved, name))}
        />
      </div>
      {sharing && <ShareLevel revision={revision} onClose={() => setSharing(false)} />}
    </li>
  );
}
