import { CircleAlert } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Refusal } from '../../game/refusal';
import { describeError } from '../../game/refusal-words';
import { Notice } from './notice';

interface AwaitedProps<T> {
  /** Called once. */
  readonly load: () => Promise<T>;
  /** The heading over the reason, should it fail. */
  readonly refusal: string;
  readonly children: (value: T) => ComponentChildren;
}

/** Shows nothing until something has loaded; then that, or why it could not be had. */
export function Awaited<T>({ load, refusal, children }: AwaitedProps<T>): JSX.Element | null {
  const [outcome, setOutcome] = useState<{ value: T } | { error: unknown } | null>(null);
  useLayoutEffect(() => {
    load().then(
      (value) => setOutcome({ value }),
      (error) => setOutcome({ error }),
    );
  }, []);
  if (!outcome) return null;
  if ('value' in outcome) return <>{children(outcome.value)}</>;
  // Bad input is explained here; anything else is for the error boundary, which offers remedies.
  if (!(outcome.error instanceof Refusal)) throw outcome.error;
  return (
    <Notice icon={CircleAlert} title={refusal}>
      {describeError(outcome.error)}
    </Notice>
  );
}
