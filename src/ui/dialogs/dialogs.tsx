import { signal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { describeError } from '../../game/refusal-words';
import { route } from '../../page/router';
import { Dialog } from '../../page/widgets/dialog';
import { showFailure } from '../../page/widgets/toasts';
import { useKeys } from '../../page/widgets/use-keys';
import type { DIALOGS } from './contents';

type DialogName = keyof typeof DIALOGS;

const open = signal<(typeof DIALOGS)[DialogName] | null>(null);

function close(): void {
  open.value = null;
}

/** Their contents are fetched when the first one is wanted. */
export function openDialog(name: DialogName): void {
  const askedOn = route.peek();
  import('./contents').then(
    ({ DIALOGS }) => {
      if (route.peek() === askedOn) open.value = DIALOGS[name];
    },
    (error) => showFailure(describeError(error)),
  );
}

/** The dialogs that any screen can open. */
export function Dialogs(): JSX.Element | null {
  useKeys({ '?': () => openDialog('keys') });
  useSignalEffect(() => route.subscribe(close));
  if (!open.value) return null;
  const { title, Body, wide } = open.value;
  return (
    <Dialog key={title} title={title()} wide={wide} onClose={close}>
      <Body />
    </Dialog>
  );
}
