import type { JSX } from 'preact';
import { Dialog } from '../../page/widgets/dialog';
import { Working } from '../../page/widgets/working';
import { formatNumber } from '../../page/words';
import { cancelReading, longReading } from '../../storage/reading';

/** Shows for as long as a game is taking its time to open. */
export function LongReading(): JSX.Element | null {
  if (!longReading.value) return null;
  const { done, total } = longReading.value;
  return (
    <Dialog title="Opening a long game" uninvited onClose={cancelReading}>
      <Working
        label={`Move ${formatNumber(done)} of ${formatNumber(total)}`}
        done={done}
        total={total}
        onCancel={cancelReading}
      />
    </Dialog>
  );
}
