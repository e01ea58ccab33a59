import { signal } from '@preact/signals';

/** Only Chromium's browsers have this event. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the game as an app, while it stands. */
export const installOffer = signal<InstallOffer | null>(null);

export function awaitInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    installOffer.value = event as InstallOffer;
  });
}

/** An offer can be used once. */
export function install(): void {
  installOffer.value?.prompt().catch(() => {});
  installOffer.value = null;
}
