import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ComponentChange } from '../ecs/diff';
import { describeEvent, serialsIn } from '../game/event-rules';
import { Button } from '../page/widgets/button';
import type { TabProps } from './panel';
import { AccessTag, EntityButton, lighting } from './parts';
import { formatFields, serialIn } from './wording';
import { worldValues } from './world-tab';

function BeforeAndAfter({ before, after }: { before?: string; after?: string }): JSX.Element {
  return (
    <span>
      <del>{before ?? 'none'}</del> <span aria-hidden="true">→</span>
      <span class="unseen">to</span> <ins>{after ?? 'none'}</ins>
    </span>
  );
}

function ComponentRow({
  inspection,
  name,
  before,
  after,
}: ComponentChange & TabProps): JSX.Element {
  const size = inspection.stepper.frame.boardState;
  const component = inspection.ruleset.components.find((each) => each.name === name);
  return (
    <p>
      {component && <AccessTag access={component} />}{' '}
      <BeforeAndAfter
        before={before && formatFields(size, name, before)}
        after={after && formatFields(size, name, after)}
      />
    </p>
  );
}

/** A big blast changes more entities than can be listed within a frame. */
const AT_FIRST = 12;

export function ChangesTab({ inspection }: TabProps): JSX.Element {
  const [most, setMost] = useState(AT_FIRST);
  const { stepper } = inspection;
  const frame = inspection.frame.value;
  const earlier = stepper.frames.at(-2);
  if (!earlier)
    return (
      <p class="inspector-primer">After each step, everything that it changed is listed here.</p>
    );

  const [before, after] = [earlier, frame].map((each) => worldValues(inspection, each));
  const changes = inspection.changes.value;
  return (
    <>
      <h3>Events from {frame.system}</h3>
      {frame.events.length === 0 && <p class="label">None.</p>}
      <ul class="changes">
        {frame.events.map((event, index) => (
          <li key={index} {...lighting(inspection, serialsIn(event))}>
            <details>
              <summary>
                <strong>{event.type}</strong> {describeEvent(event)}
              </summary>
              <code>{JSON.stringify(event)}</code>
            </details>
          </li>
        ))}
      </ul>

      <h3>Entities</h3>
      {changes.length === 0 && <p class="label">No change.</p>}
      <ul class="changes" aria-label="Changed entities">
        {changes.slice(0, most).map(({ kind, entity, components }) => (
          <li key={serialIn(entity)} class="change" {...lighting(inspection, [serialIn(entity)])}>
            <div>
              <EntityButton inspection={inspection} entity={entity} />
              {kind !== 'changed' && <span class={`tag change-${kind}`}>{kind}</span>}
            </div>
            <div>
              {components.map((change) => (
                <ComponentRow key={change.name} inspection={inspection} {...change} />
              ))}
            </div>
          </li>
        ))}
      </ul>
      {changes.length > most && (
        <Button
          look="quiet"
          label={`Show all ${changes.length}`}
          onClick={() => setMost(Infinity)}
        />
      )}

      <h3>World</h3>
      <dl class="values">
        {Object.keys(after)
          .filter((name) => before[name] !== after[name])
          .map((name) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <BeforeAndAfter before={before[name]} after={after[name]} />
              </dd>
            </div>
          ))}
      </dl>
    </>
  );
}
