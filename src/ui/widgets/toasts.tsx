import './toasts.css';
import { signal } from '@preact/signals';
import { X } from 'lucide';
import type { JSX } from 'preact';
import { Button } from './button';

interface Toast {
  readonly text: string;
  /** A failure stays until it is dismissed; news goes by itself. */
  readonly kind: 'news' | 'failure';
  readonly action?: { readonly label: string; readonly run: () => void };
}

const NEWS_MS = 4000;
const NEWS_WITH_ACTION_MS = 12_000;
const MOST_AT_ONCE = 3;

const toasts = signal<readonly Toast[]>([]);

function dismiss(toast: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== toast);
}

function show(toast: Toast): () => void {
  const supersedes = (other: Toast): boolean => other.kind === toast.kind && !other.action;
  toasts.value = [...toasts.peek().filter((other) => !supersedes(other)), toast].slice(
    -MOST_AT_ONCE,
  );
  return () => dismiss(toast);
}

export function showNews(text: string, action?: Toast['action']): void {
  setTimeout(show({ kind: 'news', text, action }), action ? NEWS_WITH_ACTION_MS : NEWS_MS);
}

/** Returns a function that takes the message away again. */
export function showFailure(text: string, action?: Toast['action']): () => void {
  return show({ kind: 'failure', text, action });
}

export function Toasts(): JSX.Element {
  return (
    <aside class="toasts" aria-label="Messages" aria-live="polite">
      {toasts.value.map((toast) => (
        <div key={toast} class={`toast toast-${toast.kind}`}>
          <p role={toast.kind === 'failure' ? 'alert' : undefined}>{toast.text}</p>
          {toast.action && (
            <Button
              look="main"
              label={toast.action.label}
              onClick={() => {
                dismiss(toast);
                toast.action?.run();
              }}
            />
          )}
          <Button look="quiet" iconOnly icon={X} label="Dismiss" onClick={() => dismiss(toast)} />
        </div>
      ))}
    </aside>
  );
}
