import './share-level.css';
import { correction, generate } from 'lean-qr';
import { Download } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { download } from '../page/download';
import { Button } from '../page/widgets/button';
import { Dialog } from '../page/widgets/dialog';
import { addressOf, LinkBox, SendButton } from '../page/widgets/link-box';
import { makeLevelLink } from '../replay/formats/level-link';
import { asFileName } from '../ui/game-on-screen';
import { checkDraft, UNREADABLE, wordsOf } from './draft/check';
import type { Revision } from './draft/history';

function QrCode({ url }: { url: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const code = generate(url, { minCorrectionLevel: correction.L });
    if (canvas.current) code.toCanvas(canvas.current, { on: [10, 34, 52], off: [255, 255, 255] });
  }, [url]);
  return <canvas ref={canvas} class="qr-code" role="img" aria-label="The link as a QR code" />;
}

export function ShareLevel({
  revision: { draft, text, refusal },
  onClose,
}: {
  revision: Revision;
  onClose: () => void;
}): JSX.Element {
  const { level, faults } = useMemo(() => checkDraft(draft), [draft]);
  const url = faults.length > 0 ? '' : addressOf(makeLevelLink(level));
  const save = (): void =>
    download(`${asFileName(level.name) ?? 'level'}.level.json`, 'application/json', [text]);
  return (
    <Dialog title={`Share this ${level.puzzle ? 'puzzle' : 'level'}`} onClose={onClose}>
      {refusal && <p role="alert">{UNREADABLE}</p>}
      {url ? (
        <>
          <QrCode url={url} />
          <LinkBox url={url} />
        </>
      ) : (
        <p role="alert">It has no link until it can be played. {wordsOf(faults[0])}</p>
      )}
      <div class="button-grid">
        {url && <SendButton url={url} />}
        <Button look="quiet" icon={Download} label="Save file" onClick={save} />
      </div>
      <p class="label">
        {url
          ? 'The whole level is in the link. Nothing is uploaded.'
          : 'Its file can be imported into any Workshop, as it is.'}
      </p>
    </Dialog>
  );
}
