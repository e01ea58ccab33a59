import './dialogs.css';
import { signal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { route } from '../../page/router';
import { Dialog } from '../../page/widgets/dialog';
import { useKeys } from '../../page/widgets/use-keys';
import { HowToPlay } from './how-to-play';
import { KeyList } from './key-list';
import { SettingsForm } from './settings-form';

const DIALOGS = {
  settings: { title: 'Settings', Body: SettingsForm, wide: false },
  help: { title: 'How to play', Body: HowToPlay, wide: true },
  keys: { title: 'Keys', Body: KeyList, wide: true },
};

const open = signal<keyof typeof DIALOGS | null>(null);

export function openDialog(name: keyof typeof DIALOGS | null): void {
  open.value = name;
}

/** The dialogs that any screen can open. */
export function Dialogs(): JSX.Element | null {
  useKeys({ '?': () => openDialog('keys') });
  useSignalEffect(() => route.subscribe(() => openDialog(null)));
  if (!open.value) return null;
  const { title, Body, wide } = DIALOGS[open.value];
  return (
    <Dialog key={title} title={title} wide={wide} onClose={() => openDialog(null)}>
      <Body />
    </Dialog>
  );
}
