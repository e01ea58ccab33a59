import { BookmarkPlus, Clapperboard, Download, FileText } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../page/widgets/button';
import { Dialog } from '../../page/widgets/dialog';
import { Toggle } from '../../page/widgets/fields';
import { addressOf, LinkBox, LONG_LINK, SendButton } from '../../page/widgets/link-box';
import { makingLink } from '../../replay/formats/link';
import { linesOf, placeOf } from '../../replay/lines';
import type { GameRecord } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import { whenDone } from '../../storage/slices';
import { downloadGame } from '../game-on-screen';
import { exportEvents } from './export-events';

interface ShareDialogProps {
  readonly record: GameRecord;
  readonly node: MoveNode;
  /** Null if the game is in the library already. */
  readonly onKeep: (() => void) | null;
  /** Null if there is no move to show. */
  readonly onClip: (() => void) | null;
  readonly onClose: () => void;
}

export function ShareDialog({
  record,
  node,
  onKeep,
  onClip,
  onClose,
}: ShareDialogProps): JSX.Element {
  const [atMove, setAtMove] = useState(false);
  const [url, setUrl] = useState('');
  useLayoutEffect(() => {
    setUrl('');
    const place = atMove ? placeOf(linesOf(record), node) : undefined;
    return whenDone(makingLink(record, place), (link) => setUrl(addressOf(link)));
  }, [record, atMove, node]);

  return (
    <Dialog title="Share" onClose={onClose}>
      <LinkBox url={url}>
        {node.ply > 0 && (
          <Toggle label={`Open at move ${node.ply}`} value={atMove} onChange={setAtMove} />
        )}
      </LinkBox>
      {onClip && <Button look="quiet" icon={Clapperboard} label="Make a clip" onClick={onClip} />}
      <div class="button-grid">
        {onKeep && (
          <Button look="quiet" icon={BookmarkPlus} label="Keep in library" onClick={onKeep} />
        )}
        <SendButton url={url} />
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
