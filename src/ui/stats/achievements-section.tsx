import './achievements-section.css';
import { Play } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dropParameter } from '../../page/router';
import { Icon } from '../../page/widgets/icon';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import type { Summary } from '../../storage/games/summary';
import { type Earning, earnings, nearest } from '../../storage/progress/stats';
import { ACHIEVEMENTS, type Badge } from './achievements';
import { translateTitle } from './earning-title';
import { formatDay, GameLink, showing } from './game-link';
import { t } from './messages/stats';
import { Section } from './section';
import { type Counted, rowOfCard } from './survey';
import { useTurn } from './use-turn';

function Picture({ pieces, icon }: Badge): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  // Sculpting and photographing all the pieces at once would hold up the page.
  const isDue = useTurn(frame);
  return (
    <span class="badge-picture" aria-hidden="true" ref={frame}>
      {icon && <Icon shape={icon} />}
      {isDue && pieces.map((piece, index) => <TaffyRow key={index} pieces={piece} />)}
    </span>
  );
}

function Earned({
  badge,
  earning,
  card,
}: {
  badge: Badge;
  earning: Earning;
  card?: Summary;
}): JSX.Element {
  const { title, move, at, code } = earning;
  const contents = (
    <>
      <Picture {...badge} />
      <strong>{badge.name()}</strong> <span class="label">{badge.task()}</span>{' '}
      <span class="badge-move">
        <Icon shape={Play} />
        {t.earned({ game: translateTitle(title), move, day: formatDay(at) })}
      </span>
    </>
  );
  if (!card)
    return (
      <a class="badge badge-earned" href={`#/replay/${code}${showing(move)}`}>
        {contents}
      </a>
    );
  return (
    <GameLink class="badge badge-earned" card={card} query={showing(move)}>
      {contents}
    </GameLink>
  );
}

function Unearned({ badge }: { badge: Badge }): JSX.Element {
  const { key, name, task, needs } = badge;
  const reached = nearest.get(key);
  return (
    <p class="badge">
      <Picture {...badge} />
      <strong>{name()}</strong> <span class="label">{task()}</span>
      <span class="unseen"> {t.unearned()} </span>
      {reached !== undefined && (
        <span class="badge-near" style={{ '--filled': `${(100 * reached) / needs}%` }}>
          {t.nearest({ reached, needs })}
        </span>
      )}
    </p>
  );
}

export const countEarned = (): string =>
  t.outOf({
    done: ACHIEVEMENTS.filter(({ key }) => earnings.get(key)).length,
    total: ACHIEVEMENTS.length,
  });

export function AchievementsSection({
  games,
  isAskedFor,
}: {
  games: readonly Counted[];
  isAskedFor: boolean;
}): JSX.Element {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!isAskedFor) return;
    section.current?.scrollIntoView();
    dropParameter('achievements');
  }, []);
  // After an undo, a game's moves may no longer be those that earned it.
  const cardOf = ({ game }: Earning): Summary | undefined =>
    games.find(({ card }) => !card.assisted && rowOfCard(card) === game)?.card;
  const earnedAt = ({ key }: Badge): number => earnings.get(key)?.at ?? -1;
  return (
    <Section
      title={t.achievements()}
      class="stats-wide"
      element={section}
      extra={<span class="tag">{countEarned()}</span>}
    >
      <p class="label">{t.earnedHow()}</p>
      <ul class="badges">
        {ACHIEVEMENTS.toSorted((a, b) => earnedAt(b) - earnedAt(a)).map((badge) => {
          const earning = earnings.get(badge.key);
          return (
            <li key={badge.key}>
              {earning ? (
                <Earned badge={badge} earning={earning} card={cardOf(earning)} />
              ) : (
                <Unearned badge={badge} />
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
