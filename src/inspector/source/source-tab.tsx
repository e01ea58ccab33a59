import './source.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { serialOf } from '../../game/pieces';
import { describeError } from '../../game/refusal-words';
import { SYSTEMS, type SystemName } from '../../game/schedule';
import type { GameSystem } from '../../game/world';
import { Select } from '../../page/widgets/fields';
import type { Inspection } from '../inspection';
import type { TabProps } from '../panel';
import { Declarations } from '../systems-tab';
import { entities, litIf } from '../wording';
import type { Source } from './files';

const shownIn = ({ sourceOf, stepper }: Inspection): SystemName =>
  sourceOf.value ?? stepper.nextSystem ?? 'outcome';

/** The serial numbers of the entities that the system on show would be handed now. */
export function handedIn(inspection: Inspection): number[] {
  const { query }: GameSystem<string> = SYSTEMS[shownIn(inspection)];
  if (!query) return [];
  const world = inspection.worldOf(inspection.frame.value);
  return world.select(query).map((entity) => serialOf(world, entity));
}

const found = new Map<SystemName, Source | null>();

/** The files are fetched when they are first wanted. A string says why there is none. */
function useSource(name: SystemName): Source | string {
  const [files, setFiles] = useState<typeof import('./files') | string>('Fetching the source…');
  useLayoutEffect(
    () => void import('./files').then(setFiles, (error) => setFiles(describeError(error))),
    [],
  );
  if (typeof files === 'string') return files;
  if (!found.has(name)) found.set(name, files.sourceOf(name));
  return found.get(name) ?? `No file exports a system called ${name}.`;
}

/** The system, or on request its whole file, where its helpers are. */
function Listing({ source: { path, lines, first, last } }: { source: Source }): JSX.Element {
  const rows = (from: number, to: number): JSX.Element[] =>
    lines.slice(from, to).map(({ tokens }, index) => (
      <span key={from + index} class="source-line" data-number={from + index + 1}>
        {tokens.map(({ type, value }, at) =>
          ['space', 'identifier', 'sign'].includes(type) ? (
            value
          ) : (
            <span key={at} class={`token-${type}`}>
              {value}
            </span>
          ),
        )}
      </span>
    ));
  const [whole, setWhole] = useState(false);
  return (
    <>
      <pre class="source">
        <code>{whole ? rows(0, lines.length) : rows(first, last + 1)}</code>
      </pre>
      <button
        type="button"
        class="source-file"
        aria-expanded={whole}
        onClick={() => setWhole(!whole)}
      >
        {whole ? 'Only the system in' : 'All of'} {path}
      </button>
    </>
  );
}

export function SourceTab({ inspection }: TabProps): JSX.Element {
  const { ruleset, sourceOf } = inspection;
  inspection.frame.value;
  const name = shownIn(inspection);
  const system: GameSystem<string> = SYSTEMS[name];
  const count = handedIn(inspection).length;
  const source = useSource(name);
  const listing = useMemo(
    () =>
      typeof source === 'string' ? <p class="label">{source}</p> : <Listing source={source} />,
    [source],
  );
  const options = [null, ...ruleset.schedule.keys()].map(
    (each) => [each, each ?? 'The next to run'] as const,
  );
  return (
    <>
      <div class="source-head">
        <p>
          {system.query
            ? `${name}’s query finds ${entities(count)} now${litIf(count)}.`
            : `${name} has no query. It works from the board’s index and from resources.`}
        </p>
        <Select
          label="System"
          options={options}
          value={sourceOf.value}
          onChange={(chosen) => {
            sourceOf.value = chosen;
          }}
        />
      </div>
      {listing}
      <div>
        <Declarations system={system} ruleset={ruleset} />
      </div>
    </>
  );
}
