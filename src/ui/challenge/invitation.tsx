import './invitation.css';
import { Columns2, House, Play, Send } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { starsFor } from '../../game/scoring';
import { Button } from '../../page/widgets/button';
import { Stars } from '../../page/widgets/star';
import { useCardFocus } from '../../page/widgets/use-card-focus';
import { hasWon } from '../../replay/challenge';
import { dailyLog } from '../../storage/progress/daily-log';
import { isUnlocked } from '../../storage/progress/level-progress';
import { Goals } from '../goals/goal-card';
import { Mascot } from '../mascot/mascot';
import { lockOn } from '../play/tool-locks';
import {
  boardTitle,
  describeResult,
  describeTask,
  figureOf,
  NAMELESS,
  toolsOf,
} from './challenge-words';
import { HelpTags } from './help-tags';
import { SendDialog } from './send-dialog';
import { dayOf, type OpenChallenge } from './tries';

/** How the player stands to a challenge that they have not finished. */
export type Footing = 'fresh' | 'begun' | 'known' | 'own' | 'daily' | 'daily played';

const REMARKS: Record<Footing, string> = {
  fresh: '',
  begun: 'Your game is waiting where you left it.',
  known: 'You have seen this board before, so your game counts as assisted.',
  own: 'This is your own challenge. You can race yourself, which counts as assisted.',
  daily: 'This is also your own daily game for that day.',
  'daily played': 'You have played this daily game, so that is your answer.',
};

export function footingOnDay(challenge: OpenChallenge): Footing | null {
  const day = dayOf(challenge);
  if (!day) return null;
  return dailyLog.get(day)?.result ? 'daily played' : 'daily';
}

interface InvitationProps {
  readonly challenge: OpenChallenge;
  readonly footing: Footing;
  readonly onAccept: () => void;
}

/** Who scored what. It shows nothing of the board. */
export function Invitation({ challenge, footing, onAccept }: InvitationProps): JSX.Element {
  const { name, record } = challenge;
  const { setup, position } = record;
  const [isSending, setSending] = useState(false);
  const card = useCardFocus('.button-main');
  const [figure, unit] = figureOf(record);
  const isPuzzle = setup.level?.puzzle;
  const lent = toolsOf(record).filter((tool) => lockOn(tool));
  const number = setup.level?.number;
  const remarks = [
    REMARKS[footing],
    lent.length > 0 && `You may borrow ${lent.map((tool) => tool.name()).join(' and ')}.`,
    number && (lent.length > 0 || !isUnlocked(number)) && 'A win here does not count on your map.',
  ].filter(Boolean);
  const isPlayed = footing === 'daily played';
  return (
    <div class="invitation">
      <div class="results results-won goal-card">
        <section ref={card} class="card" aria-label="Challenge">
          <Mascot mood="teach" />
          <h1>Challenge!</h1>
          <div class="invitation-score">
            <p>
              <bdi>{name || (footing === 'own' ? 'You' : NAMELESS)}</bdi>{' '}
              {isPuzzle ? (hasWon(record) ? 'solved it in' : 'stopped after') : 'scored'}
            </p>
            <p class="results-score">
              {figure}
              <span class="unseen">{unit}</span>
            </p>
            {setup.rules.stars && <Stars earned={starsFor(setup, position)} />}
            {!isPuzzle && <p class="invitation-how">{describeResult(record)}</p>}
            <HelpTags record={record} />
          </div>
          <div class="invitation-terms">
            <h3 aria-level={2}>{boardTitle(record)}</h3>
            <p>{describeTask(record)}</p>
            {setup.level && <Goals level={setup.level} />}
            {remarks.length > 0 && <p class="goal-intro">{remarks.join(' ')}</p>}
            <div class="results-actions">
              <Button
                look="main"
                icon={isPlayed ? Columns2 : Play}
                label={isPlayed ? 'Compare' : footing === 'begun' ? 'Continue' : 'Start'}
                onClick={onAccept}
              />
              {footing === 'own' && (
                <Button look="quiet" icon={Send} label="Send" onClick={() => setSending(true)} />
              )}
              <Button look="quiet" icon={House} label="Home" href="#/" />
            </div>
          </div>
        </section>
      </div>
      {isSending && <SendDialog record={record} onClose={() => setSending(false)} />}
    </div>
  );
}
