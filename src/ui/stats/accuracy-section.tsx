import { GraduationCap } from 'lucide';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../page/widgets/button';
import { useOwned } from '../../page/widgets/use-owned';
import { Working } from '../../page/widgets/working';
import { countOf } from '../../page/words';
import { Chart } from './chart';
import { Reviewer, unreviewedIn } from './reviewer';
import { Section } from './section';
import type { Counted } from './survey';
import { useLatest } from './use-latest';

export const formatPercent = (value: number): string => `${Math.round(value)}%`;

function ReviewOffer({
  games,
  isMain,
}: {
  games: readonly Counted[];
  isMain: boolean;
}): JSX.Element | null {
  const reviewer = useOwned(() => new Reviewer(), []);
  const progress = reviewer.progress.value;
  if (progress) {
    return (
      <Working
        {...progress}
        label={`Reviewing game ${progress.game} of ${progress.games}`}
        onCancel={() => reviewer.cancel()}
      />
    );
  }
  const due = unreviewedIn(games);
  if (due.length === 0) return null;
  const label = `Review ${countOf(due.length, isMain ? 'game' : 'more game')}`;
  return (
    <Button
      look={isMain ? 'main' : 'quiet'}
      icon={GraduationCap}
      label={label}
      onClick={() => reviewer.review(due)}
    />
  );
}

export function AccuracySection({ games }: { games: readonly Counted[] }): JSX.Element {
  const all = useMemo(
    () => games.flatMap(({ card, review }) => (review ? { card, value: review.accuracy } : [])),
    [games],
  );
  const [points, range] = useLatest(all, 'Reviews shown');
  return (
    <Section title="Accuracy" extra={range}>
      {points.length === 0 ? (
        <p class="stats-blank">
          Accuracy is how near your moves come to the coach’s, whatever the luck. Each finished game
          that is reviewed gets a point here.
        </p>
      ) : (
        <>
          <p class="label">{countOf(all.length, 'reviewed game')}, in all modes.</p>
          <Chart
            label="Accuracy over time"
            points={points}
            format={formatPercent}
            formatTick={formatPercent}
            most={100}
            query="?review"
          />
        </>
      )}
      <div class="stats-offer">
        <ReviewOffer games={games} isMain={points.length === 0} />
      </div>
    </Section>
  );
}
