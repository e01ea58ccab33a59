import { Clapperboard, Download, FastForward, Image, Share2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { describeError } from '../game/refusal-words';
import { formatPercent } from '../language/format';
import { onceATap } from '../page/double-tap';
import { download } from '../page/download';
import { t as common } from '../page/messages/common';
import { Button } from '../page/widgets/button';
import { Working } from '../page/widgets/working';
import { FORMATS, sizeOf } from './formats';
import { t } from './messages/dialog';
import { SPEEDS } from './plan';
import type { Studio } from './studio';
import { inTenths } from './tenths';

const sizeInWords = (bytes: number): string =>
  bytes < 1e6
    ? t.kilobytes({ size: Math.ceil(bytes / 1000) })
    : t.megabytes({ size: inTenths(bytes / 1e6) });

/** What will be made, or what has been, or why it cannot be. */
function describe(studio: Studio): string {
  const { format, shape, from, to } = studio.choices.value;
  const { limit } = FORMATS[format];
  const [work, plan] = [studio.work.value, studio.plan.value];
  const { width, height } = sizeOf(format, shape);
  if (work.state === 'made') return t.ready({ format, size: sizeInWords(work.file.size) });
  if (work.state === 'choosing' && work.failure) return `${t.failed({ format })} ${work.failure()}`;
  if (format === 'picture') return t.pictureSize({ width: String(width), height: String(height) });
  if (plan) {
    const hasSound = format === 'video' && Boolean(studio.encoding.value?.audio);
    return t.lasts({ seconds: inTenths(plan.seconds), limit, hasSound });
  }
  if (studio.speedThatFits) return t.tooLong({ format, limit });
  return t.farTooLong({ format, limit, speed: Math.max(...SPEEDS), isRange: from < to });
}

function Handing({ file }: { file: File }): JSX.Element {
  const [shareOnce, saveOnce] = useMemo(() => [onceATap(), onceATap()], []);
  const [failure, setFailure] = useState<Error | null>(null);
  const canShare = navigator.canShare?.({ files: [file] });
  const share = (): void =>
    void navigator.share({ files: [file] }).catch((error) => {
      // Closing the sheet is no fault.
      if (error.name !== 'AbortError') setFailure(error);
    });
  return (
    <div class="button-grid">
      {canShare && (
        <Button look="main" icon={Share2} label={common.share()} onClick={() => shareOnce(share)} />
      )}
      <Button
        look={canShare ? 'quiet' : 'main'}
        icon={Download}
        label={t.save()}
        onClick={() => saveOnce(() => download(file.name, file.type, [file]))}
      />
      {failure && (
        <p role="alert">
          {describeError(failure)} {t.saveInstead()}
        </p>
      )}
    </div>
  );
}

function NextStep({ studio }: { studio: Studio }): JSX.Element {
  const work = studio.work.value;
  const { format } = studio.choices.value;
  if (work.state === 'made') return <Handing file={work.file} />;
  if (work.state === 'making') {
    const label = t.making({ format, percent: formatPercent(Math.floor(100 * work.share) / 100) });
    return <Working label={label} done={work.share} total={1} onCancel={() => studio.cancel()} />;
  }
  const fits = format === 'picture' || studio.plan.value !== null;
  const speed = !fits && studio.speedThatFits;
  if (speed) {
    return (
      <Button
        key="faster"
        look="main"
        icon={FastForward}
        label={t.speedUp({ speed })}
        onClick={() => studio.choose({ speed })}
      />
    );
  }
  return (
    <Button
      key="make"
      look="main"
      icon={format === 'picture' ? Image : Clapperboard}
      label={t.make({ format })}
      disabled={!fits}
      onClick={() => studio.make()}
    />
  );
}

/** Where the clip stands, and the one thing to do next. */
export function Actions({ studio }: { studio: Studio }): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  // A button that has been replaced hands the focus to its successor.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) place.current?.querySelector('button')?.focus();
  });
  return (
    <div class="studio-actions" ref={place}>
      <p class="label" role="status">
        {describe(studio)}
      </p>
      <NextStep studio={studio} />
    </div>
  );
}
