import { BookmarkPlus, Check, Copy, Download, FileText, Share2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { copyText } from '../../page/download';
import { Button } from '../../page/widgets/button';
import { Dialog } from '../../page/widgets/dialog';
import { Toggle } from '../../page/widgets/fields';
import { makingLink } from '../../replay/formats/link';
import { linesOf, placeOf } from '../../replay/lines';
import type { GameRecord } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import { whenDone } from '../../storage/slices';
import { downloadGame } from '../game-on-screen';
import { exportEvents } from './export-events';

/** Beyond this, mail and chat programs start to cut links short. */
const LONG_LINK = 2000;

interface ShareDialogProps {
  readonly record: GameRecord;
  readonly node: MoveNode;
  /** Null if the game is in the library already. */
  readonly onKeep: (() => void) | null;
  readonly onClose: () => void;
}

export function ShareDialog({ record, node, onKeep, onClose }: ShareDialogProps): JSX.Element {
  const [atMove, setAtMove] = useState(false);
  const [copied, setCopied] = useState<{ url: string; done: boolean } | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const [url, setUrl] = useState('');
  useLayoutEffect(() => {
    setUrl('');
    const place = atMove ? placeOf(linesOf(record), node) : undefined;
    return whenDone(makingLink(record, place), (link) =>
      setUrl(location.origin + location.pathname + link),
    );
  }, [record, atMove, node]);
  const outcome = copied?.url === url ? copied.done : null;

  async function copy(): Promise<void> {
    field.current?.select();
    setCopied({ url, done: await copyText(url) });
  }

  return (
    <Dialog title="Share" onClose={onClose}>
      <input
        ref={field}
        class="field"
        type="text"
        readOnly
        aria-label="Link"
        placeholder="Making the link…"
        value={url}
        onFocus={() => field.current?.select()}
      />
      {node.ply > 0 && (
        <Toggle label={`Open at move ${node.ply}`} value={atMove} onChange={setAtMove} />
      )}
      <Button
        look="main"
        icon={outcome ? Check : Copy}
        label={outcome ? 'Copied' : 'Copy link'}
        disabled={!url}
        onClick={copy}
      />
      {outcome === false && (
        <p role="alert">
          The browser did not allow copying. The link is selected above: copy it from there.
        </p>
      )}
      <div class="button-grid">
        {onKeep && (
          <Button look="quiet" icon={BookmarkPlus} label="Keep in library" onClick={onKeep} />
        )}
        {'share' in navigator && (
          // It rejects when the player closes the sheet, which is no fault.
          <Button
            look="quiet"
            icon={Share2}
            label="Send with…"
            disabled={!url}
            onClick={() => navigator.share({ title: 'Taffy Tangle', url }).catch(() => {})}
          />
        )}
        <Button
          look="quiet"
          icon={Download}
          label="Save file"
          onClick={() => downloadGame(record)}
        />
        <Button
          look="quiet"
          icon={FileText}
          label="Export events"
          onClick={() => exportEvents(record)}
        />
      </div>
      <p class="label">
        {url.length > LONG_LINK
          ? 'This link is very long, and some apps may cut it short. The file is safer.'
          : 'The whole game is in the link. Nothing is uploaded.'}
      </p>
    </Dialog>
  );
}
