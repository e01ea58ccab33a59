import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeError } from '../game/refusal-words';
import { route } from '../page/router';
import { showFailure } from '../page/widgets/toasts';
import { clipRequest } from '../ui/clip-request';

function close(): void {
  clipRequest.value = null;
}

/** Fetches the studio when a clip is first asked for, and shows it until the screen changes. */
export function StudioDoor(): JSX.Element | null {
  const request = clipRequest.value;
  const [studio, setStudio] = useState<typeof import('./studio-dialog') | null>(null);
  useSignalEffect(() => route.subscribe(close));
  useLayoutEffect(() => {
    if (!request) return;
    import('./studio-dialog').then(setStudio, (error) => {
      close();
      showFailure(describeError(error));
    });
  }, [request]);
  return request && studio && <studio.StudioDialog request={request} onClose={close} />;
}
