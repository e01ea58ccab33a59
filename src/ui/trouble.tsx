import { signal } from '@preact/signals';
import { CircleAlert, Download, RefreshCw } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import type { GameRecord } from '../record/record';
import { downloadGame, gameOnScreen } from './game-on-screen';
import { messageOf } from './widgets/awaited';
import { Button } from './widgets/button';
import { Dialog } from './widgets/dialog';
import { Notice } from './widgets/notice';

const TITLE = 'Something went wrong';

interface Mishap {
  readonly message: string;
  /** Taken at once, since a screen that has failed lets go of its game. */
  readonly record: GameRecord | null;
}

const mishap = signal<Mishap | null>(null);

const mishapOf = (error: unknown): Mishap => ({
  message: messageOf(error),
  record: gameOnScreen(),
});

addEventListener('error', ({ error, filename }) => {
  // Without an error it is only a browser's warning, and an extension's fault is not the game's.
  if (error && !/^[\w-]+-extension:/.test(filename)) mishap.value ??= mishapOf(error);
});
addEventListener('unhandledrejection', ({ reason }) => {
  if (!/-extension:\/\//.test(String(reason?.stack))) mishap.value ??= mishapOf(reason);
});

const explain = ({ message, record }: Mishap): string =>
  `${message} Reloading should ${record ? 'bring your game back, and you can save it as a file first' : 'put this right'}.`;

function Remedies({ record }: Mishap): JSX.Element {
  return (
    <>
      {record && (
        <Button
          look="quiet"
          icon={Download}
          label="Save the game"
          onClick={() => downloadGame(record)}
        />
      )}
      <Button look="main" icon={RefreshCw} label="Reload" onClick={() => location.reload()} />
    </>
  );
}

/** Tells of an error that nothing caught. The screen behind it may well go on working. */
export function TroubleDialog(): JSX.Element | null {
  const current = mishap.value;
  if (!current) return null;
  const close = (): void => {
    mishap.value = null;
  };
  return (
    <Dialog title={TITLE} onClose={close}>
      <p role="alert">{explain(current)}</p>
      <div class="button-grid">
        <Remedies {...current} />
      </div>
    </Dialog>
  );
}

/** Stands in for a screen that could not be drawn. */
export function TroubleBoundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  const current = useMemo(() => (error ? mishapOf(error) : null), [error]);
  if (!current) return <>{children}</>;
  return (
    <Notice
      icon={CircleAlert}
      title={TITLE}
      actions={
        <>
          <Remedies {...current} />
          <Button look="quiet" label="Home" href="#/" />
        </>
      }
    >
      {explain(current)}
    </Notice>
  );
}
