import './toasts.css';
import { signal } from '@preact/signals';
import { X } from 'lucide';
import type { JSX } from 'preact';
import type { Words } from '../../language/language';
import { t } from '../messages/widgets';
import { Button } from './button';

/** `Words` follow a change of language while the toast is up. */
type Text = string | Words;

const worded = (text: Text): string => (typeof text === 'string' ? text : text());

interface Toast {
  readonly text: Text;
  /** News goes by itself; the others stay until they are dismissed. */
  readonly kind: 'news' | 'advice' | 'warning' | 'failure';
  readonly action?: { readonly label: Text; readonly run: () => void };
  /** It makes no sense on another screen. */
  readonly local?: boolean;
}

const NEWS_MS = 4000;
const NEWS_WITH_ACTION_MS = 9000;
const MOST_AT_ONCE = 3;

const toasts = signal<readonly Toast[]>([]);

function dismiss(toast: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== toast);
}

export function dismissLocalToasts(): void {
  toasts.value = toasts.peek().filter((toast) => !toast.local);
}

function show(toast: Toast): () => void {
  const supersedes = (other: Toast): boolean =>
    other.kind === toast.kind && (!other.action || Boolean(other.local));
  toasts.value = [...toasts.peek().filter((other) => !supersedes(other)), toast].slice(
    -MOST_AT_ONCE,
  );
  return () => dismiss(toast);
}

export function showNews(text: Text, action?: Toast['action'], scope?: 'this screen'): void {
  const local = scope !== undefined;
  setTimeout(show({ kind: 'news', text, action, local }), action ? NEWS_WITH_ACTION_MS : NEWS_MS);
}

/** For this screen only. */
export function showAdvice(text: Text, action: Toast['action']): void {
  show({ kind: 'advice', text, action, local: true });
}

/** Of a state that lasts, so it neither replaces a failure nor goes when one does. */
export function showWarning(text: Text): void {
  show({ kind: 'warning', text });
}

/** For this screen only, where the failed thing was asked for. */
export function showFailure(text: Text, action?: Toast['action']): void {
  show({ kind: 'failure', text, action, local: true });
}

export function dismissFailures(): void {
  toasts.value = toasts.peek().filter((toast) => toast.kind !== 'failure');
}

export function Toasts(): JSX.Element {
  return (
    <aside class="toasts" aria-label={t.messages()} aria-live="polite">
      {toasts.value.map((toast) => (
        <div key={toast} class={`toast toast-${toast.kind}`}>
          <p role={['warning', 'failure'].includes(toast.kind) ? 'alert' : undefined}>
            {worded(toast.text)}
          </p>
          {toast.action && (
            <Button
              look="main"
              label={worded(toast.action.label)}
              onClick={() => {
                dismiss(toast);
                toast.action?.run();
              }}
            />
          )}
          <Button
            look="quiet"
            iconOnly
            icon={X}
            label={t.dismiss()}
            onClick={() => dismiss(toast)}
          />
        </div>
      ))}
    </aside>
  );
}
