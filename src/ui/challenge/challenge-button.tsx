import { Swords } from 'lucide';
import { createPortal, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../page/widgets/button';
import { useLoaded } from '../../page/widgets/use-loaded';
import type { GameRecord } from '../../replay/record';
import { t } from './messages/button';

const loadDialog = (): Promise<typeof import('./send-dialog')> => import('./send-dialog');

/** A game without a move leaves nothing to beat. */
export function ChallengeButton({ record }: { record: GameRecord }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const loaded = useLoaded(loadDialog, isOpen);
  return (
    <>
      <Button
        class="challenge-button"
        look="quiet"
        icon={Swords}
        label={t.challenge()}
        disabled={record.position.ply === 0}
        onClick={() => setOpen(true)}
      />
      {/* Outside the card, whose styles it must not take on. */}
      {isOpen &&
        loaded &&
        createPortal(
          <loaded.SendDialog record={record} onClose={() => setOpen(false)} />,
          document.body,
        )}
    </>
  );
}
