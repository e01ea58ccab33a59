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
import { checkDraft, wordsOf } from './draft/check';
import type { Revision } from './draft/history';
import { t as faultWords } from './messages/faults';
import { t } from './messages/share';

function QrCode({ url }: { url: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const code = generate(url, { minCorrectionLevel: correction.L });
    if (canvas.current) code.toCanvas(canvas.current, { on: [10, 34, 52], off: [255, 255, 255] });
  }, [url]);
  return <canvas ref={canvas} class="qr-code" role="img" aria-label={t.qrCode()} />;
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
    <Dialog title={level.puzzle ? t.puzzle() : t.level()} onClose={onClose}>
      {refusal && <p role="alert">{faultWords.unreadable()}</p>}
      {url ? (
        <>
          <QrCode url={url} />
          <LinkBox url={url} />
        </>
      ) : (
        <p role="alert">
          {t.noLink()} {wordsOf(faults[0])}
        </p>
      )}
      <div class="button-grid">
        {url && <SendButton url={url} />}
        <Button look="quiet" icon={Download} label={t.saveFile()} onClick={save} />
      </div>
      <p class="label">{url ? t.allInLink() : t.fileAsIs()}</p>
    </Dialog>
  );
}
