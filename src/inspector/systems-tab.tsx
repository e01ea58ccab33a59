import type { JSX } from 'preact';
import { SCHEDULE, SYSTEM_NAMES, SYSTEMS, type SystemName } from '../ecs/schedule';
import { countOf } from '../ui/words';
import type { TabProps } from './panel';
import { ComponentTag, Switches } from './parts';
import { eventBreakpoints, systemBreakpoints, toggleIn } from './preferences';

const EVENT_TYPES = [...new Set(SYSTEM_NAMES.flatMap((name) => SYSTEMS[name].emits))];

function successorsOf(name: SystemName): string {
  const exits = Object.entries(SCHEDULE[name]);
  return exits
    .map(([outcome, next]) => (exits.length > 1 ? `${next} (${outcome})` : next))
    .join(' or ');
}

export function SystemsTab({ inspection: { stepper, frame } }: TabProps): JSX.Element {
  frame.value;
  return (
    <>
      <p class="inspector-primer">
        Each taffy is an <strong>entity</strong>: only a number. Its data sits in{' '}
        <strong>components</strong>, such as Position. <strong>Systems</strong> run one after
        another and change that data. A dot makes Continue stop before that system.
      </p>
      <ul class="systems">
        {SYSTEM_NAMES.map((name) => {
          const { about, reads, writes } = SYSTEMS[name];
          const { runs = 0, totalMs = 0 } = stepper.stats.get(name) ?? {};
          return (
            <li key={name} class={name === stepper.nextSystem ? 'system-next' : undefined}>
              <input
                type="checkbox"
                class="breakpoint"
                aria-label={`Break before ${name}`}
                checked={systemBreakpoints.value.has(name)}
                onChange={() => toggleIn(systemBreakpoints, name)}
              />
              <div>
                <h3>
                  {name}{' '}
                  <span class="label">
                    {countOf(runs, 'run')}, {totalMs.toFixed(1)} ms
                  </span>
                </h3>
                <p>{about}</p>
                {Object.entries({ reads, writes }).map(
                  ([verb, names]) =>
                    names.length > 0 && (
                      <p key={verb} class={`system-access system-${verb}`}>
                        {verb}{' '}
                        {names.map((component) => (
                          <ComponentTag key={component} name={component} />
                        ))}
                      </p>
                    ),
                )}
                <p class="system-access">then {successorsOf(name)}</p>
              </div>
            </li>
          );
        })}
      </ul>
      <Switches label="Break after an event" items={EVENT_TYPES} set={eventBreakpoints} />
    </>
  );
}
