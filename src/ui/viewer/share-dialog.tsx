import { BookmarkPlus, Clapperboard, Download, FileText } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t as common } from '../../page/messages/common';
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
import { moveNumber } from './action-words';
import { exportEvents } from './export-events';
import { t } from './messages/share';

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
    <Dialog title={common.share()} onClose={onClose}>
      <LinkBox url={url}>
        {node.ply > 0 && (
          <Toggle
            label={t.openAt({ move: moveNumber(node) })}
            value={atMove}
            onChange={setAtMove}
          />
        )}
      </LinkBox>
      {onClip && <Button look="quiet" icon={Clapperboard} label={t.clip()} onClick={onClip} />}
      <div class="button-grid">
        {onKeep && <Button look="quiet" icon={BookmarkPlus} label={t.keep()} onClick={onKeep} />}
        <SendButton url={url} />
        <Button
          look="quiet"
          icon={Download}
          label={t.save()}
          onClick={() => downloadGame(record)}
        />
        <Button
          look="quiet"
          icon={FileText}
          label={t.export()}
          onClick={() => exportEvents(record)}
        />
      </div>
      <p class="label">{url.length > LONG_LINK ? t.long() : t.whole()}</p>
    </Dialog>
  );
}
