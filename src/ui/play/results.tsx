import './results.css';
import { Film, House, RefreshCw, Sparkles } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSound } from '../../audio/sounds';
import { pathTo } from '../../record/tree';
import type { Ending } from '../../rules/outcome';
import { starsFor } from '../../rules/scoring';
import { Button } from '../widgets/button';
import { Confetti } from '../widgets/confetti';
import { Star } from '../widgets/star';
import { TaffyRow } from '../widgets/taffy-icon';
import { countOf, ENDING_REASONS, formatNumber, titleOf } from '../words';
import { type Game, watch } from './games';

const STAR_GAP_MS = 380;

interface ResultsProps {
  readonly game: Game;
  readonly ending: Ending;
  readonly isBest: boolean;
  /** The daily game's own part of the card. */
  readonly daily?: ComponentChildren;
  readonly onPlayAgain: () => void;
}

/** Lies over the board without being modal, so that Undo and the menu stay in reach. */
export function Results({ game, ending, isBest, daily, onPlayAgain }: ResultsProps): JSX.Element {
  const { record, node } = game.session;
  const { rules } = record.setup;
  const stars = starsFor(rules, node.score);
  const summaries = pathTo(node).map(({ summary }) => summary);
  const most = (key: 'points' | 'waves'): number =>
    summaries.reduce((best, summary) => Math.max(best, summary[key]), 0);
  const shortBy = ending.status === 'lost' && rules.target !== null && rules.target - node.score;

  const celebrates = ending.status === 'won' || (ending.status === 'over' && isBest);

  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    card.current?.focus();
    playSound(ending.status === 'lost' ? 'lose' : 'win');
    const timers = Array.from({ length: stars }, (_, index) =>
      setTimeout(() => playSound('star', index), (index + 1) * STAR_GAP_MS + 150),
    );
    return () => {
      timers.forEach(clearTimeout);
      if (card.current?.contains(document.activeElement)) card.current.closest('main')?.focus();
    };
  }, [ending.status, stars]);

  return (
    <div class={`results results-${ending.status}`}>
      <section ref={card} class="card" aria-label="Results" tabIndex={-1}>
        <h2>{titleOf(ending)}</h2>
        {rules.stars ? (
          <div class="results-stars" role="img" aria-label={`${stars} of 3 stars`}>
            {[1, 2, 3].map((star) => (
              <span key={star} style={{ '--delay': `${star * STAR_GAP_MS}ms` }}>
                <Star earned={stars >= star} />
              </span>
            ))}
          </div>
        ) : (
          <TaffyRow pieces={ending.status === 'lost' ? 'G B P' : 'O R Y'} />
        )}
        <p class="results-score">
          {formatNumber(node.score)}
          <span class="unseen"> points</span>
        </p>
        <p class="results-reason">
          {shortBy ? `${formatNumber(shortBy)} short of the target` : ENDING_REASONS[ending.reason]}
          {celebrates && isBest && <span class="tag results-best">New best!</span>}
          {record.notes.assisted && <span class="tag">Assisted</span>}
        </p>
        <dl>
          {[
            ['Moves', formatNumber(node.ply)],
            ['Best move', formatNumber(most('points'))],
            ['Longest cascade', countOf(most('waves'), 'wave')],
          ].map(([term, figure]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        {daily}
        <div class="results-actions">
          <Button
            look={daily ? 'quiet' : 'main'}
            icon={RefreshCw}
            label={daily ? 'Practise' : 'Play again'}
            onClick={onPlayAgain}
          />
          <Button
            look="quiet"
            icon={Sparkles}
            label="Review"
            onClick={() => watch(game.saved.id, '?review')}
          />
          <Button look="quiet" icon={Film} label="Watch" onClick={() => watch(game.saved.id)} />
          <Button look="quiet" icon={House} label="Home" href="#/" />
        </div>
      </section>
      {celebrates && <Confetti />}
    </div>
  );
}
