import { Pause, Play } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reducedMotion } from '../page/environment';
import { useHush } from '../page/use-music';
import { Button } from '../page/widgets/button';
import { Slider } from '../page/widgets/fields';
import { settings } from '../storage/settings';
import { t as controls } from '../ui/viewer/messages/controls';
import { FORMATS } from './formats';
import { t } from './messages/dialog';
import type { Studio } from './studio';
import { inTenths } from './tenths';

/** The frame that was drawn last. */
function Still({ studio }: { studio: Studio }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const canvas = studio.preview.value;
  useLayoutEffect(() => host.current?.replaceChildren(canvas ?? ''), [canvas]);
  return <div ref={host} class="studio-still" role="img" aria-label={t.preview()} />;
}

/** A GIF cannot be paused, so a still takes its place. */
function Gif({ studio, address }: { studio: Studio; address: string }): JSX.Element {
  const [plays, setPlays] = useState(!reducedMotion.value);
  return (
    <>
      {plays ? <img src={address} alt={t.yourGif()} /> : <Still studio={studio} />}
      <Button
        iconOnly
        icon={plays ? Pause : Play}
        label={plays ? controls.pause() : controls.play()}
        onClick={() => setPlays(!plays)}
      />
    </>
  );
}

/** The file is at full volume, but plays here as loud as the game does. */
function Video({ address }: { address: string }): JSX.Element {
  useHush();
  const { volume } = settings.value;
  return (
    <video
      src={address}
      aria-label={t.yourVideo()}
      controls
      playsInline
      autoPlay={!reducedMotion.value}
      muted={volume === 0}
      volume={volume ** 2 || 1}
    />
  );
}

function Picture({ studio }: { studio: Studio }): JSX.Element {
  const work = studio.work.value;
  const { format } = studio.choices.value;
  if (work.state !== 'made') return <Still studio={studio} />;
  if (format === 'gif') return <Gif studio={studio} address={work.address} />;
  if (format === 'picture') return <img src={work.address} alt={t.result()} />;
  return <Video address={work.address} />;
}

/** Any moment of the clip before it is made, its frames as they are drawn, and then the file itself. */
export function Preview({ studio }: { studio: Studio }): JSX.Element {
  const { shape, format } = studio.choices.value;
  const plan = studio.plan.value;
  const time = studio.playhead.value;
  const isIdle = !plan || studio.work.value.state !== 'choosing';
  return (
    <div class="studio-preview">
      <div class="studio-place">
        <div class={`studio-frame studio-${shape}`}>
          <Picture studio={studio} />
        </div>
      </div>
      <div class={isIdle ? 'studio-idle' : undefined}>
        <Slider
          label={t.moment()}
          value={time}
          max={plan?.seconds ?? 0}
          step={2 / (FORMATS[format].rate || 1)}
          valueText={t.seconds({ seconds: inTenths(time) })}
          onChange={(to) => studio.look(to)}
        />
      </div>
    </div>
  );
}
