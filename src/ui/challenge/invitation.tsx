import './invitation.css';
import { Columns2, House, Play, Send } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { starsFor } from '../../game/scoring';
import { allOf } from '../../language/format';
import type { Words } from '../../language/language';
import { t as common } from '../../page/messages/common';
import { Button } from '../../page/widgets/button';
import { Stars } from '../../page/widgets/star';
import { useCardFocus } from '../../page/widgets/use-card-focus';
import { hasWon } from '../../replay/challenge';
import { dailyLog } from '../../storage/progress/daily-log';
import { isUnlocked } from '../../storage/progress/level-progress';
import { Goals } from '../goals/goal-card';
import { Mascot } from '../mascot/mascot';
import { lockOn } from '../play/tool-locks';
import { boardTitle, describeResult, describeTask, rivalName, toolsOf } from './challenge-words';
import { Figure } from './figure';
import { HelpTags } from './help-tags';
import { t } from './messages/invitation';
import { SendDialog } from './send-dialog';
import { dayOf, type OpenChallenge } from './tries';

/** How the player stands to a challenge that they have not finished. */
export type Footing = 'fresh' | 'begun' | 'known' | 'own' | 'daily' | 'daily played';

const REMARKS: Record<Footing, Words | null> = {
  fresh: null,
  begun: t.begun,
  known: t.known,
  own: t.own,
  daily: t.daily,
  'daily played': t.dailyPlayed,
};

const isolated = (text: string): JSX.Element => <bdi>{text}</bdi>;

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
  const isPuzzle = setup.level?.puzzle;
  const how = isPuzzle ? (hasWon(record) ? 'solved' : 'stopped') : 'scored';
  const lent = toolsOf(record).filter((tool) => lockOn(tool));
  const number = setup.level?.number;
  const remarks = [
    REMARKS[footing]?.(),
    lent.length > 0 && t.borrow({ tools: allOf(lent.map((tool) => tool.name())) }),
    number && (lent.length > 0 || !isUnlocked(number)) && t.offTheMap(),
  ].filter(Boolean);
  const isPlayed = footing === 'daily played';
  return (
    <div class="invitation">
      <div class="results results-won goal-card">
        <section ref={card} class="card" aria-label={common.challenge()}>
          <Mascot mood="teach" />
          <h1>{t.title()}</h1>
          <div class="invitation-score">
            <p>
              {!name && footing === 'own'
                ? t.yours({ how, b: isolated })
                : t.theirs({ name: rivalName(name), how, b: isolated })}
            </p>
            <p class="results-score">
              <Figure record={record} />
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
                label={isPlayed ? t.compare() : footing === 'begun' ? t.continue() : t.start()}
                onClick={onAccept}
              />
              {footing === 'own' && (
                <Button
                  look="quiet"
                  icon={Send}
                  label={t.send()}
                  onClick={() => setSending(true)}
                />
              )}
              <Button look="quiet" icon={House} label={common.home()} href="#/" />
            </div>
          </div>
        </section>
      </div>
      {isSending && <SendDialog record={record} onClose={() => setSending(false)} />}
    </div>
  );
}
