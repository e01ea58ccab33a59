import './panel.css';
import { Crosshair, GitBranch, Layers, Link, X } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { resourceIn } from '../ecs/snapshot';
import { makeAction } from '../game/actions';
import { Wave } from '../game/resources';
import { Button } from '../page/widgets/button';
import { Tabs } from '../page/widgets/tabs';
import { useKeys } from '../page/widgets/use-keys';
import { ChangesTab } from './changes-tab';
import { EditTab } from './edit-tab';
import { EntitiesTab } from './entities-tab';
import type { Inspection } from './inspection';
import { LogTab } from './log/log-tab';
import { TABS, tab } from './preferences';
import { ScheduleTab } from './schedule/schedule-tab';
import { SourceTab } from './source/source-tab';
import { copyStepLink } from './step-link';
import { Story } from './story';
import { SystemsTab } from './systems-tab';
import { TourCard } from './tour/tour-card';
import { Transport } from './transport';
import { countOf, formatNumber } from './wording';
import { WorldTab } from './world-tab';

export interface TabProps {
  readonly inspection: Inspection;
}

const TAB_BODIES: Record<(typeof TABS)[number], (props: TabProps) => JSX.Element> = {
  Schedule: ScheduleTab,
  Systems: SystemsTab,
  Source: SourceTab,
  Changes: ChangesTab,
  Entities: EntitiesTab,
  Log: LogTab,
  World: WorldTab,
  Edit: EditTab,
};

function Head({ inspection, onClose }: TabProps & { onClose: () => void }): JSX.Element {
  const { stepper, picking, layered, whatIfs } = inspection;
  const { snapshot, boardState } = inspection.frame.value;
  const wave = resourceIn(snapshot, Wave);
  const isWhatIf = whatIfs.value.length > 0;
  const keys = {
    p: () => {
      picking.value = !picking.value;
    },
    l: () => {
      layered.value = !layered.value;
    },
  };
  useKeys(keys);
  const tool = { look: 'quiet', iconOnly: true } as const;
  return (
    <header>
      <div>
        <h2>{isWhatIf ? 'What-if' : 'Inspector'}</h2>{' '}
        {wave > 0 && <span class="tag">Wave {wave}</span>}
        <p class="label">
          Move {formatNumber(stepper.ply)}
          {stepper.action && `, ${makeAction(boardState, stepper.action)}`}
          <span class="inspector-score">{countOf(boardState.score, 'point')}</span>
        </p>
      </div>
      {isWhatIf ? (
        <Button
          look="main"
          icon={GitBranch}
          label="Real game"
          onClick={() => inspection.setWhatIfs([])}
        />
      ) : (
        <>
          <Button
            {...tool}
            icon={Link}
            label="Copy a link to this step"
            onClick={() => copyStepLink(inspection)}
          />
          <Button
            {...tool}
            icon={Crosshair}
            label="Pick a taffy"
            shortcut="P"
            pressed={picking.value}
            onClick={keys.p}
          />
        </>
      )}
      <Button
        {...tool}
        icon={Layers}
        label="Layers"
        shortcut="L"
        pressed={layered.value}
        onClick={keys.l}
      />
      <Button {...tool} icon={X} label="Close" shortcut="I" onClick={onClose} />
    </header>
  );
}

export function Panel({ inspection, onClose }: TabProps & { onClose: () => void }): JSX.Element {
  const Body = TAB_BODIES[tab.value];
  const tourStop = inspection.tourStop.value;
  const look = `${inspection.whatIfs.value.length > 0 ? 'inspector-what-if' : ''} ${tourStop === null ? '' : 'inspector-touring'}`;
  const panel = useRef<HTMLElement>(null);
  // On the narrowest screens the row of tabs scrolls.
  useLayoutEffect(() => {
    panel.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [tab.value]);
  return (
    <section ref={panel} class={`card inspector ${look}`} aria-label="Inspector" lang="en">
      <Head inspection={inspection} onClose={onClose} />
      {tourStop !== null && <TourCard inspection={inspection} stop={tourStop} />}
      <Transport inspection={inspection} />
      <Story inspection={inspection} />
      <Tabs label="Views" names={TABS} current={tab}>
        <Body inspection={inspection} />
      </Tabs>
    </section>
  );
}
