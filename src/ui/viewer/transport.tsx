import './transport.css';
import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
  SkipBack,
  SkipForward,
  Timer,
} from 'lucide';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../page/widgets/button';
import { Select } from '../../page/widgets/fields';
import { useKeys } from '../../page/widgets/use-keys';
import type { Replay } from '../../replay/replay';
import type { ReplayController } from './replay-controller';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8].map((speed) => [speed, `${speed}×`] as const);

export function Transport({ controller }: { controller: ReplayController }): JSX.Element {
  const { replay } = controller;
  controller.revision.value;

  const action = (change: (replay: Replay) => void) => (): void => controller.act(change);
  const jump = (end: 0 | 1): (() => void) =>
    action(() => {
      replay.pause();
      replay.seek(end * replay.length);
    });
  const keys = {
    space: action(() => (replay.playing ? replay.pause() : replay.play())),
    arrowleft: action(() => replay.stepMove(-1)),
    arrowright: action(() => replay.stepMove(1)),
    'shift+arrowleft': action(() => replay.stepWave(-1)),
    'shift+arrowright': action(() => replay.stepWave(1)),
    home: jump(0),
    end: jump(1),
  };
  useKeys(keys);

  const back = { look: 'quiet', iconOnly: true, disabled: replay.heading <= 0 } as const;
  const forth = { ...back, disabled: replay.heading >= replay.length };
  return (
    <div class="transport">
      <Button
        {...back}
        class="transport-end"
        icon={SkipBack}
        label="To the start"
        shortcut="Home"
        onClick={keys.home}
      />
      <Button
        {...back}
        icon={ChevronsLeft}
        label="Previous move"
        shortcut="Left"
        onClick={keys.arrowleft}
      />
      <Button
        {...back}
        icon={ChevronLeft}
        label="Previous wave"
        shortcut="Shift+Left"
        onClick={keys['shift+arrowleft']}
      />
      <Button
        look="main"
        iconOnly
        icon={replay.playing ? Pause : Play}
        label={replay.playing ? 'Pause' : 'Play'}
        shortcut="Space"
        disabled={replay.length === 0}
        onClick={keys.space}
      />
      <Button
        {...forth}
        icon={ChevronRight}
        label="Next wave"
        shortcut="Shift+Right"
        onClick={keys['shift+arrowright']}
      />
      <Button
        {...forth}
        icon={ChevronsRight}
        label="Next move"
        shortcut="Right"
        onClick={keys.arrowright}
      />
      <Button
        {...forth}
        class="transport-end"
        icon={SkipForward}
        label="To the end"
        shortcut="End"
        onClick={keys.end}
      />
    </div>
  );
}

/** How fast the replay plays, and whether it pauses for as long as the player did. */
export function Pace({ controller }: { controller: ReplayController }): JSX.Element {
  const { replay } = controller;
  controller.revision.value;
  const hasTimes = useMemo(() => replay.line.some((node) => node.thinkMs !== null), [replay.line]);
  const recorded = replay.pacing === 'recorded';
  const set = (changes: Partial<Pick<Replay, 'speed' | 'pacing'>>): void =>
    controller.act(() => Object.assign(replay, changes));
  return (
    <>
      <Select
        label="Speed"
        options={SPEEDS}
        value={replay.speed}
        onChange={(speed) => set({ speed })}
      />
      {hasTimes && (
        <Button
          look="quiet"
          iconOnly
          icon={Timer}
          label="Recorded thinking times"
          pressed={recorded}
          onClick={() => set({ pacing: recorded ? 'even' : 'recorded' })}
        />
      )}
    </>
  );
}
