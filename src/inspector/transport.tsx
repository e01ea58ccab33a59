import { FastForward, Rewind, StepBack, StepForward, Waves } from 'lucide';
import type { JSX } from 'preact';
import { Button } from '../page/widgets/button';
import { Slider } from '../page/widgets/fields';
import { useKeys } from '../page/widgets/use-keys';
import type { TabProps } from './panel';

export function Transport({ inspection }: TabProps): JSX.Element {
  inspection.frame.value;
  const { index, plan, canStep, canStepBack } = inspection.stepper;
  const keys = {
    '.': () => inspection.act((stepper) => stepper.step()),
    ',': () => inspection.act((stepper) => stepper.stepBack()),
    w: () => inspection.nextWave(),
    c: () => inspection.resume(),
    b: () => inspection.resumeBackwards(),
  };
  useKeys(keys);
  const back = { look: 'quiet', disabled: !canStepBack } as const;
  const forth = { look: 'quiet', disabled: !canStep } as const;
  return (
    <div class="inspector-transport">
      <Button
        {...back}
        iconOnly
        icon={Rewind}
        label="Continue backwards"
        shortcut="B"
        onClick={keys.b}
      />
      <Button {...back} icon={StepBack} label="Step back" onClick={keys[',']} />
      <Button
        {...forth}
        look="main"
        class="inspector-step"
        icon={StepForward}
        label="Step"
        onClick={keys['.']}
      />
      <Button {...forth} icon={Waves} label="Next wave" onClick={keys.w} />
      <Button {...forth} icon={FastForward} label="Continue" onClick={keys.c} />
      <div class="inspector-scrubber">
        <Slider
          label="Steps of this move"
          value={index}
          max={plan.length}
          valueText={`${index} of ${plan.length}`}
          onChange={(value) => inspection.act((stepper) => stepper.seek(value))}
        />
        <span class="label" aria-hidden="true">
          {index} / {plan.length}
        </span>
      </div>
    </div>
  );
}
