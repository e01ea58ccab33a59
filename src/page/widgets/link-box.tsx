import { Check, Copy, Share2 } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { copyText } from '../download';
import { t } from '../messages/link-box';
import { Button } from './button';

/** Beyond this, mail and chat programs start to cut links short. */
export const LONG_LINK = 2000;

/** The whole address of a route. */
export const addressOf = (link: string): string => location.origin + location.pathname + link;

interface LinkBoxProps {
  /** Empty while it is being made. */
  readonly url: string;
  /** Stands between the link and its button. */
  readonly children?: ComponentChildren;
}

/** A link to hand on, and a button that copies it. */
export function LinkBox({ url, children }: LinkBoxProps): JSX.Element {
  const [copied, setCopied] = useState<{ url: string; done: boolean } | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const outcome = copied?.url === url ? copied.done : null;

  async function copy(): Promise<void> {
    field.current?.select();
    setCopied({ url, done: await copyText(url) });
  }

  return (
    <>
      <input
        ref={field}
        class="field"
        type="text"
        readOnly
        aria-label={t.link()}
        placeholder={t.making()}
        value={url}
        onFocus={() => field.current?.select()}
      />
      {children}
      <Button
        look="main"
        icon={outcome ? Check : Copy}
        label={outcome ? t.copied() : t.copy()}
        disabled={!url}
        onClick={copy}
      />
      {outcome === false && <p role="alert">{t.notCopied()}</p>}
    </>
  );
}

/** Opens the device's own sheet for sharing, if it has one. */
export function SendButton({ url }: { url: string }): JSX.Element | null {
  if (!('share' in navigator)) return null;
  // It rejects when the player closes the sheet, which is no fault.
  const send = (): unknown => navigator.share({ title: 'Taffy Tangle', url }).catch(() => {});
  return <Button look="quiet" icon={Share2} label={t.send()} disabled={!url} onClick={send} />;
}
