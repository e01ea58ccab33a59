import './award-toast.css';
import { Trophy } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { allOf } from '../../language/format';
import { Icon } from '../../page/widgets/icon';
import { splitCardId } from '../../storage/games/save';
import type { SavedGame } from '../../storage/games/saved-game';
import { paced } from '../../storage/slices';
import type { Badge } from './achievements';
import { t } from './messages/achievements';
import { studying } from './study';

const SHOWN_MS = 7000;

/** Stores what a game that has just ended has earned, and says so. It goes with the results, so it is never over play. */
export function AwardToast({ saved }: { saved: SavedGame }): JSX.Element {
  const [fresh, setFresh] = useState<readonly Badge[]>([]);
  useEffect(() => {
    const { record, id } = saved;
    if (record.notes.assisted) return;
    // The player may undo while this pauses.
    const ended = { ...record, notes: { ...record.notes } };
    const subject = { record: ended, row: splitCardId(id).row, updated: Date.now() };
    void paced(studying(subject)).then((studied) => setFresh(studied.fresh));
  }, [saved]);
  useEffect(() => {
    if (fresh.length === 0) return;
    const timer = setTimeout(() => setFresh([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [fresh]);

  return (
    <div class="award-toast" aria-live="polite">
      {fresh.length > 0 && (
        <a href="#/stats?achievements">
          <Icon shape={Trophy} />
          <span>{t.earned({ count: fresh.length })}</span>{' '}
          <strong>{allOf(fresh.map(({ name }) => name()))}</strong>
        </a>
      )}
    </div>
  );
}
