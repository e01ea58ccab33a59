import './misses-section.css';
import type { JSX } from 'preact';
import { missesIn } from './figures';
import { GameLink } from './game-link';
import { t } from './messages/stats';
import { describeKind } from './move-kinds';
import { Section } from './section';
import type { Counted } from './survey';

const SHOWN = 6;

export function MissesSection({ games }: { games: readonly Counted[] }): JSX.Element {
  const misses = missesIn(games).slice(0, SHOWN);
  const most = Math.max(...misses.map(({ offered }) => offered));
  const isReviewed = games.some(({ review, card }) => review && !card.assisted);
  return (
    <Section title={t.misses()} class="stats-wide">
      <p class="label">
        {misses.length > 0 ? t.missesAbout() : isReviewed ? t.noMisses() : t.missesToCome()}
      </p>
      {misses.length > 0 && (
        <ol class="misses">
          {misses.map(({ kind, missed, offered, move, example }) => (
            <li key={kind}>
              <h3>{describeKind(kind)}</h3>
              <p class="label">
                {t.missed({ missed, offered, b: (text) => <strong>{text}</strong> })}
              </p>
              <div
                class="misses-bar"
                style={{
                  width: `${(100 * offered) / most}%`,
                  '--missed': `${(100 * missed) / offered}%`,
                }}
              />
              <GameLink
                class="button button-quiet"
                card={example.card}
                query={`?move=${move}&before`}
              >
                {t.example({
                  does: describeKind(kind),
                  unseen: (text) => <span class="unseen">{text}</span>,
                })}
              </GameLink>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
