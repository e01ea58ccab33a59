import { GraduationCap } from 'lucide';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatPercent } from '../../language/format';
import { Button } from '../../page/widgets/button';
import { useOwned } from '../../page/widgets/use-owned';
import { Working } from '../../page/widgets/working';
import { Chart } from './chart';
import { t } from './messages/stats';
import { Reviewer, unreviewedIn } from './reviewer';
import { Section } from './section';
import type { Counted } from './survey';
import { useLatest } from './use-latest';

export const formatAccuracy = (percent: number): string => formatPercent(Math.round(percent) / 100);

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
      <Working {...progress} label={t.reviewing(progress)} onCancel={() => reviewer.cancel()} />
    );
  }
  const due = unreviewedIn(games);
  if (due.length === 0) return null;
  const label = (isMain ? t.review : t.reviewMore)({ count: due.length });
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
  const [points, range] = useLatest(all, t.reviewsShown());
  return (
    <Section title={t.accuracy()} extra={range}>
      {points.length === 0 ? (
        <p class="stats-blank">{t.noReviews()}</p>
      ) : (
        <>
          <p class="label">{t.reviewed({ count: all.length })}</p>
          <Chart
            label={t.accuracyChart()}
            points={points}
            format={formatAccuracy}
            formatTick={formatAccuracy}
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
