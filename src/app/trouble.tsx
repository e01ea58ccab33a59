import { signal } from '@preact/signals';
import { CircleAlert, Download, RefreshCw } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { describeError } from '../game/refusal-words';
import { t as common } from '../page/messages/common';
import { Button } from '../page/widgets/button';
import { Dialog } from '../page/widgets/dialog';
import { Notice } from '../page/widgets/notice';
import type { GameRecord } from '../replay/record';
import { downloadGame, gameOnScreen } from '../ui/game-on-screen';
import { t } from './messages/app';

interface Failure {
  readonly error: unknown;
  /** Taken at once, since a screen that has failed lets go of its game. */
  readonly record: GameRecord | null;
}

const failure = signal<Failure | null>(null);

const failureOf = (error: unknown): Failure => ({
  error,
  record: gameOnScreen(),
});

/** From now on, an error that nothing catches opens the dialog. */
export function catchErrors(): void {
  addEventListener('error', ({ error, filename }) => {
    // Without an error it is only a browser's warning, and an extension's fault is not the game's.
    if (error && !/^[\w-]+-extension:/.test(filename)) failure.value ??= failureOf(error);
  });
  addEventListener('unhandledrejection', ({ reason }) => {
    if (!/-extension:\/\//.test(String(reason?.stack))) failure.value ??= failureOf(reason);
  });
}

const explain = ({ error, record }: Failure): string =>
  (record ? t.reloadForGame : t.reloadToMend)({ error: describeError(error) });

function Remedies({ record }: Failure): JSX.Element {
  return (
    <>
      {record && (
        <Button
          look="quiet"
          icon={Download}
          label={t.save()}
          onClick={() => downloadGame(record)}
        />
      )}
      <Button look="main" icon={RefreshCw} label={t.reload()} onClick={() => location.reload()} />
    </>
  );
}

/** Tells of an error that nothing caught. The screen behind it may well go on working. */
export function TroubleDialog(): JSX.Element | null {
  const current = failure.value;
  if (!current) return null;
  const close = (): void => {
    failure.value = null;
  };
  return (
    <Dialog title={t.trouble()} onClose={close}>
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
  const current = useMemo(() => (error ? failureOf(error) : null), [error]);
  if (!current) return <>{children}</>;
  return (
    <Notice
      icon={CircleAlert}
      title={t.trouble()}
      actions={
        <>
          <Remedies {...current} />
          <Button look="quiet" label={common.home()} href="#/" />
        </>
      }
    >
      {explain(current)}
    </Notice>
  );
}
