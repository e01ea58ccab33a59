import { ArrowRight, Film, House, Map as MapIcon, RefreshCw, Sparkles } from 'lucide';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { t as common } from '../../page/messages/common';
import { Button } from '../../page/widgets/button';
import { isUnlocked, LEVEL_COUNT } from '../../storage/progress/level-progress';
import { ChallengeButton } from '../challenge/challenge-button';
import { LevelHomeContext } from '../levels/level-home';
import { t as exits } from '../levels/messages/exits';
import { type OpenGame, watch } from './games';
import { t } from './messages/results';

interface ActionsProps {
  readonly game: OpenGame;
  /** The daily game has one attempt that counts, so another is only practice. */
  readonly isDaily: boolean;
  /** The way to the next level, if it is not the straight one. */
  readonly onward?: string;
  readonly onPlayAgain: () => void;
}

/** Where to go from a result. */
export function ResultsActions({
  game: { session, saved },
  isDaily,
  onward,
  onPlayAgain,
}: ActionsProps): JSX.Element {
  const { level } = session.record.setup;
  const { Exits } = useContext(LevelHomeContext);
  const next = level?.number && session.ending?.status === 'won' ? level.number + 1 : null;
  const goesOn = next !== null && next <= LEVEL_COUNT && isUnlocked(next);
  const again = (
    <Button
      look={isDaily || next !== null ? 'quiet' : 'main'}
      icon={RefreshCw}
      label={isDaily ? t.practise() : level ? t.retry() : common.playAgain()}
      onClick={onPlayAgain}
    />
  );
  return (
    <div class="results-ways">
      <div class="results-actions">
        {goesOn && (
          <Button
            look="main"
            icon={ArrowRight}
            label={t.nextLevel()}
            href={onward || `#/levels/${next}`}
          />
        )}
        {next !== null && !goesOn && (
          <Button look="main" icon={MapIcon} label={exits.map()} href="#/levels" />
        )}
        {next === null && again}
        <ChallengeButton record={session.record} />
      </div>
      <div class="results-actions">
        {next !== null && again}
        <Button
          look="quiet"
          icon={Sparkles}
          label={t.review()}
          onClick={() => watch(saved.id, '?review')}
        />
        {!goesOn && level?.number !== null && (
          <Button look="quiet" icon={Film} label={t.watch()} onClick={() => watch(saved.id)} />
        )}
        {level ? (
          (next === null || goesOn) && <Exits level={level} />
        ) : (
          <Button look="quiet" icon={House} label={common.home()} href="#/" />
        )}
      </div>
    </div>
  );
}
