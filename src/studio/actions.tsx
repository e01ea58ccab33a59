import { Clapperboard, Download, FastForward, Image, Share2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { onceATap } from '../page/double-tap';
import { download } from '../page/download';
import { messageOf } from '../page/widgets/awaited';
import { Button } from '../page/widgets/button';
import { Working } from '../page/widgets/working';
import { FORMATS, sizeOf } from './formats';
import { SPEEDS } from './plan';
import type { Studio } from './studio';

const sizeInWords = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** What will be made, or what has been, or why it cannot be. */
function describe(studio: Studio): string {
  const { format, shape, from, to } = studio.choices.value;
  const { noun, limit } = FORMATS[format];
  const [work, plan] = [studio.work.value, studio.plan.value];
  const { width, height } = sizeOf(format, shape);
  if (work.state === 'made') return `Your ${noun} is ready: ${sizeInWords(work.file.size)}.`;
  if (work.state === 'choosing' && work.failure)
    return `The ${noun} could not be made. ${work.failure}`;
  if (format === 'picture') return `The game’s result, ${width} × ${height}.`;
  if (plan) {
    const sound = format === 'video' && studio.encoding.value?.audio ? 'with sound' : 'silent';
    return `${plan.seconds.toFixed(1)} of at most ${limit} seconds, ${sound}.`;
  }
  const tooLong = `A ${noun} can last ${limit} seconds, and this is longer`;
  if (studio.speedThatFits) return `${tooLong}.`;
  return `${tooLong} even at ${SPEEDS.at(-1)}×. Choose ${from < to ? 'fewer moves' : 'another move'}.`;
}

function Handing({ file }: { file: File }): JSX.Element {
  const [shareOnce, saveOnce] = useMemo(() => [onceATap(), onceATap()], []);
  const [failure, setFailure] = useState('');
  const canShare = navigator.canShare?.({ files: [file] });
  const share = (): void =>
    void navigator.share({ files: [file] }).catch((error) => {
      // Closing the sheet is no fault.
      if (error.name !== 'AbortError') setFailure(`${messageOf(error)} You can save it instead.`);
    });
  return (
    <div class="button-grid">
      {canShare && (
        <Button look="main" icon={Share2} label="Share" onClick={() => shareOnce(share)} />
      )}
      <Button
        look={canShare ? 'quiet' : 'main'}
        icon={Download}
        label="Save"
        onClick={() => saveOnce(() => download(file.name, file.type, [file]))}
      />
      {failure && <p role="alert">{failure}</p>}
    </div>
  );
}

function NextStep({ studio }: { studio: Studio }): JSX.Element {
  const work = studio.work.value;
  const { format } = studio.choices.value;
  const { noun } = FORMATS[format];
  if (work.state === 'made') return <Handing file={work.file} />;
  if (work.state === 'making') {
    const label = `Making the ${noun}… ${Math.floor(100 * work.share)}%`;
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
        label={`Speed it up to ${speed}×`}
        onClick={() => studio.choose({ speed })}
      />
    );
  }
  return (
    <Button
      key="make"
      look="main"
      icon={format === 'picture' ? Image : Clapperboard}
      label={`Make the ${noun}`}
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
