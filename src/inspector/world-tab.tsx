import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Resource } from '../ecs/resource';
import { resourceIn } from '../ecs/snapshot';
import { makeAction } from '../game/actions';
import { makeCell, makeColumn } from '../game/cell-names';
import { Refilled, Refills, readChance } from '../game/chance';
import { wantedByName } from '../game/goals';
import { makePiece } from '../game/notation';
import { CurrentAction, Entering, Groups, Wanted } from '../game/resources';
import type { GameWorld } from '../game/world';
import { stage } from '../page/environment';
import { checksumOf } from '../replay/formats/checksum';
import type { Frame } from '../replay/stepper';
import type { Inspection } from './inspection';
import type { TabProps } from './panel';
import { Switches } from './parts';
import { OVERLAYS, overlays } from './preferences';
import { NumberField, WhoWrote } from './values';
import { numbersIn } from './what-if/edits';
import { formatNumber } from './wording';

/** The resources that JSON would not show well. */
function wordingsFor(world: GameWorld): Map<Resource, string> {
  const { board } = world;
  const action = world.read(CurrentAction);
  const groups = world.read(Groups).map(({ cells, craft }) => {
    const makes = craft
      ? `, makes ${makePiece(craft.recipe)} at ${makeCell(board, craft.cell)}`
      : '';
    return `${cells.map((cell) => makeCell(board, cell)).join(' ')}${makes}`;
  });
  const entering = world
    .read(Entering)
    .map(({ cell, recipe }) => `${makePiece(recipe)} for ${makeCell(board, cell)}`);
  const wanted = Object.entries(wantedByName(world)).map((goal) => goal.join(' '));
  const refills = world
    .read(Refills)
    ?.map(
      ({ listed, key }, col) =>
        `${makeColumn(col)}: ${listed.length > 0 ? `${listed.length} listed, then ` : ''}key ${key.toString(16)}`,
    );
  return new Map<Resource, string>([
    [CurrentAction, action ? makeAction(board, action) : ''],
    [Groups, groups.join('; ')],
    [Entering, entering.join(', ')],
    [Wanted, wanted.join(', ')],
    [Refills, refills?.join('; ') ?? ''],
    [Refilled, world.read(Refilled).join(' ')],
    ...world.ruleset.streams.map((source): [Resource, string] => {
      const { key, drawn } = readChance(world, source);
      return [source, `${drawn} drawn, key ${key.toString(16)}`];
    }),
  ]);
}

/** Every resource as text, between the next system and the checksum. */
function valuesOf(world: GameWorld, frame: Frame): Record<string, string> {
  const wordings = wordingsFor(world);
  const resources = world.ruleset.resources.map((resource) => {
    const value = world.read(resource);
    const text = wordings.get(resource) ?? (value === null ? '' : JSON.stringify(value));
    return [resource.name, text || 'none'];
  });
  return {
    'next system': frame.snapshot.next ?? 'none',
    ...Object.fromEntries(resources),
    checksum: checksumOf(world),
  };
}

const worded = new WeakMap<Frame, Record<string, string>>();

/** Kept for each frame, because restoring its world is a good part of a step's time. */
export function worldValues(inspection: Inspection, frame: Frame): Record<string, string> {
  const values = worded.get(frame) ?? valuesOf(inspection.worldOf(frame), frame);
  worded.set(frame, values);
  return values;
}

function Values({ values }: { values: Record<string, string> }): JSX.Element {
  return (
    <dl class="values">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function FrameFigures(): JSX.Element {
  const [stats, setStats] = useState(stage?.stats);
  useLayoutEffect(() => stage?.watchStats(setStats), []);
  const { frameMs = 0, scriptMs = 0, drawCalls = 0, triangles = 0 } = stats ?? {};
  return (
    <Values
      values={{
        'frame time': `${frameMs.toFixed(1)} ms in the last animation`,
        script: `${scriptMs.toFixed(1)} ms in the last frame`,
        'draw calls': String(drawCalls),
        triangles: formatNumber(triangles),
      }}
    />
  );
}

/** Each resource, with a field for every number in it, and the way to the step that wrote it. */
export function ResourceTable({
  inspection,
  editable,
}: TabProps & { editable: boolean }): JSX.Element {
  const frame = inspection.frame.value;
  const texts = editable ? {} : worldValues(inspection, frame);
  const rows = inspection.ruleset.resources.map((resource) => ({
    resource,
    numbers: numbersIn(resourceIn(frame.snapshot, resource)),
  }));
  return (
    <ul class="editable" aria-label="Resources">
      {rows.map(({ resource, numbers }) =>
        editable && numbers.length === 0 ? null : (
          <li key={resource.name}>
            <strong title={resource.about}>{resource.name}</strong>
            <span class="editable-values">
              {editable
                ? numbers.map(([key, value]) => (
                    <span key={key}>
                      {key}{' '}
                      <NumberField
                        label={`${resource.name}${key && `.${key}`} resource`}
                        value={value}
                        onChange={(typed) =>
                          inspection.edit({ type: 'write', resource, key, value: typed })
                        }
                      />
                    </span>
                  ))
                : texts[resource.name]}
            </span>
            {!editable && (
              <WhoWrote inspection={inspection} name={resource.name} what={{ resource }} />
            )}
          </li>
        ),
      )}
    </ul>
  );
}

export function WorldTab({ inspection }: TabProps): JSX.Element {
  return (
    <>
      <Switches label="Overlays on the board" items={OVERLAYS} set={overlays} />
      <h3>Drawing</h3>
      <FrameFigures />
      <h3>Resources, which belong to no entity</h3>
      <ResourceTable inspection={inspection} editable={false} />
      <Values values={{ checksum: checksumOf(inspection.worldOf(inspection.frame.value)) }} />
    </>
  );
}
