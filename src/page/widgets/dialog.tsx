import './dialog.css';
import { signal } from '@preact/signals';
import { X } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t as common } from '../messages/common';
import { catchBack } from './back-button';
import { Button } from './button';

/** How many lie over the screen. */
export const openDialogs = signal(0);

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** It appears by itself, so Back or a click beside it was meant for something else. */
  readonly uninvited?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal card. The browser's own dialog holds the focus, and gives it back on closing. */
export function Dialog({ title, wide, uninvited, onClose, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    const depth = ++openDialogs.value;
    const stopCatching = catchBack(() => {
      const closes = !uninvited && depth === openDialogs.peek();
      if (closes) close.current();
      return closes;
    });
    return () => {
      stopCatching();
      dialog?.close();
      openDialogs.value--;
    };
  }, []);

  // A keyboard must be able to scroll the body, which a control in it allows as well as a stop of its own.
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (body.current) body.current.tabIndex = body.current.querySelector('a, button') ? -1 : 0;
  });

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does.
    <dialog
      ref={element}
      class={`dialog card ${wide ? 'dialog-wide' : ''}`}
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => event.target === element.current && !uninvited && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" iconOnly icon={X} label={common.close()} onClick={onClose} />
      </header>
      <div class="dialog-body" ref={body}>
        {children}
      </div>
    </dialog>
  );
}
