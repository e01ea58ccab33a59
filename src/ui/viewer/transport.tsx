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
import { chordName } from '../../page/key-words';
import { Button } from '../../page/widgets/button';
import { Select } from '../../page/widgets/fields';
import { useKeys } from '../../page/widgets/use-keys';
import type { Replay } from '../../replay/replay';
import { t as controls } from './messages/controls';
import { t } from './messages/viewer';
import type { ReplayController } from './replay-controller';
import { speedOptions } from './speeds';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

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
        label={t.toStart()}
        shortcut={chordName('Home')}
        onClick={keys.home}
      />
      <Button
        {...back}
        icon={ChevronsLeft}
        label={t.previousMove()}
        shortcut={chordName('Left')}
        onClick={keys.arrowleft}
      />
      <Button
        {...back}
        icon={ChevronLeft}
        label={t.previousWave()}
        shortcut={chordName('Shift+Left')}
        onClick={keys['shift+arrowleft']}
      />
      <Button
        look="main"
        iconOnly
        icon={replay.playing ? Pause : Play}
        label={replay.playing ? controls.pause() : controls.play()}
        shortcut={chordName('Space')}
        disabled={replay.length === 0}
        onClick={keys.space}
      />
      <Button
        {...forth}
        icon={ChevronRight}
        label={t.nextWave()}
        shortcut={chordName('Shift+Right')}
        onClick={keys['shift+arrowright']}
      />
      <Button
        {...forth}
        icon={ChevronsRight}
        label={t.nextMove()}
        shortcut={chordName('Right')}
        onClick={keys.arrowright}
      />
      <Button
        {...forth}
        class="transport-end"
        icon={SkipForward}
        label={t.toEnd()}
        shortcut={chordName('End')}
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
        label={controls.speed()}
        options={speedOptions(SPEEDS)}
        value={replay.speed}
        onChange={(speed) => set({ speed })}
      />
      {hasTimes && (
        <Button
          look="quiet"
          iconOnly
          icon={Timer}
          label={t.thinkingTimes()}
          pressed={recorded}
          onClick={() => set({ pacing: recorded ? 'even' : 'recorded' })}
        />
      )}
    </>
  );
}
