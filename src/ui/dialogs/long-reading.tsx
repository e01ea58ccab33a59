import type { JSX } from 'preact';
import { cancelReading, longReading } from '../../storage/reading';
import { navigate, route } from '../router';
import { Dialog } from '../widgets/dialog';
import { Working } from '../widgets/working';
import { formatNumber } from '../words';

route.subscribe(cancelReading);

/** The screen behind may be waiting for this very game, so giving up leads to the library. */
const giveUp = (): void => navigate('#/replays');

/** Shows for as long as a game is taking its time to open. */
export function LongReading(): JSX.Element | null {
  if (!longReading.value) return null;
  const { done, total } = longReading.value;
  return (
    <Dialog title="Opening a long game" onClose={giveUp}>
      <Working
        label={`Move ${formatNumber(done)} of ${formatNumber(total)}`}
        done={done}
        total={total}
        onCancel={giveUp}
      />
    </Dialog>
  );
}
