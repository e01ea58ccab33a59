import { batch } from '@preact/signals';
import type { SystemName } from '../../game/schedule';
import type { Inspection } from '../inspection';
import { type TABS, tab } from '../preferences';
import { placeOfEntity, serialIn } from '../wording';

interface Stop {
  readonly title: string;
  readonly text: string;
  readonly tab: (typeof TABS)[number];
  /** The first move of the tour's game stands before this system. */
  readonly before: SystemName;
  readonly pick?: string;
  readonly query?: string;
  readonly layered?: boolean;
  readonly skip?: boolean;
}

/** For the game in `assets/tour.taffy.json`. */
export const STOPS: readonly Stop[] = [
  {
    title: 'Entities',
    text: 'An entity component system (ECS) builds a game from three things. First, entities: every taffy and every puddle of syrup is one, and it is only a number. Drag to turn the board.',
    tab: 'Entities',
    before: 'input',
    layered: true,
  },
  {
    title: 'Components',
    text: 'They are the data. The ringed entity is a red striped taffy only because it has Kind 1 and Striped. Loose lets it fall. There is no Taffy class anywhere.',
    tab: 'Entities',
    before: 'input',
    pick: 'b4',
  },
  {
    title: 'Queries',
    text: 'A query finds entities by the components that they have. The swap has lined up three, and they now have Matched. Try another query, such as Syrup, or !Loose.',
    tab: 'Entities',
    before: 'blast',
    query: 'Matched',
  },
  {
    title: 'Systems',
    text: 'They are the rules. Each is a function that is handed what its query finds. This is the real code of clear, which is about to destroy the six that are lit. Press Step.',
    tab: 'Source',
    before: 'clear',
  },
  {
    title: 'The schedule',
    text: 'No system calls another. Each says how it went, and the schedule picks the next. A cascade is simply the long arrow back up to match. Press Step a few times to follow it.',
    tab: 'Schedule',
    before: 'land',
  },
  {
    title: 'What-ifs',
    text: 'A game is only data, so you can change it. Here blast is skipped: Step on, and the stripes never fire. “Real game” takes you back. Any game or replay has this inspector.',
    tab: 'Edit',
    before: 'blast',
    skip: true,
  },
];

/** Sets the whole scene of a stop, whatever was done at the last. */
export function goToStop(inspection: Inspection, number: number): void {
  const stop = STOPS[number];
  const { real } = inspection;
  batch(() => {
    inspection.jump(real.moves[0], 0);
    inspection.jump(real.moves[0], real.plan.indexOf(stop.before));
    const picked = inspection.entities.value.find((each) => placeOfEntity(each) === stop.pick);
    inspection.selected.value = picked ? serialIn(picked) : null;
    inspection.queryText.value = stop.query ?? '';
    inspection.layered.value = Boolean(stop.layered);
    inspection.sourceOf.value = null;
    inspection.tourStop.value = number;
    tab.value = stop.tab;
    if (stop.skip) inspection.edit({ type: 'skip', outcome: 'done' });
  });
}
