import './tour.css';
import { ArrowLeft, ArrowRight, Check } from 'lucide';
import type { JSX } from 'preact';
import { Button } from '../../page/widgets/button';
import type { TabProps } from '../panel';
import { goToStop, STOPS } from './stops';

export function TourCard({ inspection, stop }: TabProps & { stop: number }): JSX.Element {
  const { title, text } = STOPS[stop];
  const isLast = stop === STOPS.length - 1;
  function goOn(): void {
    if (isLast) inspection.tourStop.value = null;
    else goToStop(inspection, stop + 1);
  }
  return (
    <aside class="tour" aria-label="Tour">
      <p aria-live="polite">
        <strong>
          {stop + 1} of {STOPS.length}: {title}.
        </strong>{' '}
        {text}
      </p>
      <Button
        look="main"
        iconOnly
        icon={isLast ? Check : ArrowRight}
        label={isLast ? 'End the tour' : 'Next stop'}
        onClick={goOn}
      />
      <Button
        look="quiet"
        iconOnly
        icon={ArrowLeft}
        label="Previous stop"
        disabled={stop === 0}
        onClick={() => goToStop(inspection, stop - 1)}
      />
    </aside>
  );
}
