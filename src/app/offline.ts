import { effect, signal } from '@preact/signals';
import type { Words } from '../language/language';
import { route } from '../page/router';
import { showFailure, showNews } from '../page/widgets/toasts';
import { t } from './messages/app';

// The service worker keeps one whole version. A newer one waits until no tab needs the old files.

const waiting = signal<ServiceWorker | null>(null);

/** Every tab of this copy of the game holds this lock, so that they can be counted. */
const tabLock = (): string => `taffy-tangle/tab${new URL('.', location.href).pathname}`;

const offer = (worker: ServiceWorker): { label: Words; run: () => void } => ({
  label: t.update,
  run: () => update(worker),
});

async function update(worker: ServiceWorker): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === tabLock()).length > 1) {
    showFailure(t.closeTabs, offer(worker));
    return;
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  worker.postMessage({ type: 'SKIP_WAITING' });
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const look = (): void => {
    waiting.value = navigator.serviceWorker.controller && registration.waiting;
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();

  effect(() => {
    const worker = waiting.value;
    if (!worker || route.value.path.length > 0) return;
    showNews(t.newVersion, offer(worker), 'this screen');
  });
}

/** Stores the whole game for use without a network. */
export function goOffline(): void {
  // Browsers offer these only over HTTPS or from this computer.
  if (!navigator.serviceWorker || !navigator.locks) return;
  navigator.locks
    .request(tabLock(), { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => {});
  navigator.serviceWorker
    .register('./sw.js')
    .then(watchForUpdates)
    // Then the game simply needs the network, as any page does.
    .catch(() => {});
}
