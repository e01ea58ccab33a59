import './panel.css';
import { Crosshair, FastForward, StepBack, StepForward, Waves, X } from 'lucide';
import type { JSX } from 'preact';
import { resourceIn } from '../ecs/snapshot';
import { makeAction } from '../game/actions';
import { Wave } from '../game/resources';
import { SYSTEMS } from '../game/schedule';
import { Button } from '../page/widgets/button';
import { Slider } from '../page/widgets/fields';
import { Tabs } from '../page/widgets/tabs';
import { useKeys } from '../page/widgets/use-keys';
import { countOf } from '../page/words';
import { ChangesTab } from './changes-tab';
import { EditTab } from './edit-tab';
import { EntitiesTab } from './entities-tab';
import type { Inspection } from './inspection';
import { systemBreakpoints, TABS, tab } from './preferences';
import { SystemsTab } from './systems-tab';
import { summariseChanges } from './wording';
import { WorldTab } from './world-tab';

export interface TabProps {
  readonly inspection: Inspection;
}

const TAB_BODIES: Record<(typeof TABS)[number], (props: TabProps) => JSX.Element> = {
  Systems: SystemsTab,
  Changes: ChangesTab,
  Entities: EntitiesTab,
  World: WorldTab,
  Edit: EditTab,
};

/** What just happened and what happens next, in words. */
function narrate({ stepper, changes, board }: Inspection): [past: string, next: string] {
  const { frame, nextSystem, canStep } = stepper;
  const past = frame.system
    ? `${frame.system} ${summariseChanges(changes.value, frame.events)}.`
    : '';
  if (!nextSystem) return [past, 'The game has ended.'];
  if (!canStep)
    return [
      past,
      board.live ? 'Make a move: it will wait before input.' : 'No more moves were recorded.',
    ];
  return [past, `Next, ${nextSystem}: ${SYSTEMS[nextSystem].about}`];
}

export function Panel({ inspection, onClose }: TabProps & { onClose: () => void }): JSX.Element {
  const { stepper, picking, notice } = inspection;
  const wave = resourceIn(inspection.frame.value.snapshot, Wave);
  const { action, index, plan, nextSystem } = stepper;
  const keys = {
    '.': () => inspection.act(() => stepper.step()),
    ',': () => inspection.act(() => stepper.stepBack()),
    w: () => inspection.nextWave(),
    c: () => inspection.resume(),
    p: () => {
      picking.value = !picking.value;
    },
  };
  useKeys(keys);
  const [past, next] = narrate(inspection);
  const Body = TAB_BODIES[tab.value];

  return (
    <section class="card inspector" aria-label="Inspector">
      <header>
        <h2>Inspector</h2>
        <p class="label">
          Move {stepper.ply}
          {action && `, ${makeAction(stepper.cursor.record.setup.rules, action)}`}
          <span class="inspector-score">
            {countOf(inspection.frame.value.boardState.score, 'point')}
          </span>
          {wave > 0 && <span class="tag">Wave {wave}</span>}
        </p>
        <Button
          look="quiet"
          iconOnly
          icon={Crosshair}
          label="Pick a taffy"
          shortcut="P"
          pressed={picking.value}
          onClick={keys.p}
        />
        <Button look="quiet" iconOnly icon={X} label="Close" shortcut="I" onClick={onClose} />
      </header>

      <div class="inspector-transport">
        <Button
          look="quiet"
          icon={StepBack}
          label="Step back"
          shortcut=","
          disabled={!stepper.canStepBack}
          onClick={keys[',']}
        />
        <Button
          look="main"
          icon={StepForward}
          label="Step"
          shortcut="."
          disabled={!stepper.canStep}
          onClick={keys['.']}
        />
        <Button
          look="quiet"
          icon={Waves}
          label="Next wave"
          shortcut="W"
          disabled={!stepper.canStep}
          onClick={keys.w}
        />
        <Button
          look="quiet"
          icon={FastForward}
          label="Continue"
          shortcut="C"
          disabled={!stepper.canStep}
          onClick={keys.c}
        />
      </div>

      <div class="inspector-scrubber">
        <Slider
          label="Steps of this move"
          value={index}
          max={plan.length}
          valueText={`${index} of ${plan.length}`}
          onChange={(value) => inspection.act(() => stepper.seek(value))}
        />
        <span class="label" aria-hidden="true">
          {index} / {plan.length}
        </span>
      </div>

      <ol class="pipeline" aria-label="Pipeline">
        {[...inspection.ruleset.schedule.keys()].map((name) => (
          <li
            key={name}
            aria-current={name === nextSystem ? 'step' : undefined}
            class={`${name === stepper.frame.system ? 'pipeline-ran' : ''} ${systemBreakpoints.value.has(name) ? 'pipeline-break' : ''}`}
          >
            {name}
          </li>
        ))}
      </ol>

      <p class="inspector-story" aria-live="polite">
        {notice.value && <mark>{notice.value}</mark>} {past && <strong>{past}</strong>}{' '}
        <span>{next}</span>
      </p>

      <Tabs label="Views" names={TABS} current={tab}>
        <Body inspection={inspection} />
      </Tabs>
    </section>
  );
}
