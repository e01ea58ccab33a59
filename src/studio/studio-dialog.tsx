import './studio.css';
import type { JSX } from 'preact';
import { Dialog } from '../page/widgets/dialog';
import { useOwned } from '../page/widgets/use-owned';
import type { ClipRequest } from '../ui/clip-request';
import { t as share } from '../ui/viewer/messages/share';
import { Actions } from './actions';
import type { Encoding } from './files/write-video';
import { t } from './messages/dialog';
import { Options } from './options';
import { Preview } from './preview';
import { Studio } from './studio';

function whatIsLacking(encoding: Encoding | null): string | null {
  if (encoding) return encoding.audio ? null : t.noSound();
  return isSecureContext ? t.noVideo() : t.notSecure();
}

interface StudioDialogProps {
  readonly request: ClipRequest;
  readonly onClose: () => void;
}

export function StudioDialog({ request, onClose }: StudioDialogProps): JSX.Element | null {
  const studio = useOwned(() => new Studio(request), [request]);
  const encoding = studio.encoding.value;
  if (encoding === undefined) return null;
  const lacking = whatIsLacking(encoding);
  return (
    <Dialog title={share.clip()} wide onClose={onClose}>
      <div class="studio">
        <Preview studio={studio} />
        <div class="studio-controls">
          <Options studio={studio} />
          {lacking && <p class="label">{lacking}</p>}
          <Actions studio={studio} />
        </div>
      </div>
    </Dialog>
  );
}
