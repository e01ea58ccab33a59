import './misses-section.css';
import type { JSX } from 'preact';
import { formatNumber } from '../../language/format';
import { capitalise } from '../../page/words';
import { missesIn } from './figures';
import { GameLink } from './game-link';
import { Section } from './section';
import type { Counted } from './survey';

const SHOWN = 6;

export function MissesSection({ games }: { games: readonly Counted[] }): JSX.Element {
  const misses = missesIn(games).slice(0, SHOWN);
  const most = Math.max(...misses.map(({ offered }) => offered));
  const isReviewed = games.some(({ review, card }) => review && !card.assisted);
  return (
    <Section title="Most often missed" class="stats-wide">
      <p class="label">
        {misses.length > 0
          ? 'What the best move would have done, when you played a clearly worse one.'
          : isReviewed
            ? 'The coach has found nothing that you missed.'
            : 'Once a game without help is reviewed, the kinds of move that you overlook are listed here.'}
      </p>
      {misses.length > 0 && (
        <ol class="misses">
          {misses.map(({ kind, missed, offered, move, example }) => (
            <li key={kind}>
              <h3>{capitalise(kind)}</h3>
              <p class="label">
                Missed <strong>{formatNumber(missed)}</strong> of {formatNumber(offered)}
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
                Example <span class="unseen">of a move that {kind}</span>
              </GameLink>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
