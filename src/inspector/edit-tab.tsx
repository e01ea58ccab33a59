import { SkipForward } from 'lucide';
import type { JSX } from 'preact';
import { pieceInEnglish } from '../game/notation';
import { Button } from '../page/widgets/button';
import type { TabProps } from './panel';
import { SandboxForm } from './sandbox-form';
import { TestCase } from './test-case';
import { ComponentTable } from './values';
import { WhatIfCard } from './what-if/what-if-card';
import { pieceOfEntity, placeOfEntity, serialIn } from './wording';
import { ResourceTable } from './world-tab';

function Skips({ inspection }: TabProps): JSX.Element | null {
  const { next } = inspection.frame.value.snapshot;
  const exits = next && inspection.ruleset.schedule.get(next)?.exits;
  if (!exits) return null;
  return (
    <div class="switches">
      {exits.map(({ outcome }) => (
        <Button
          key={outcome}
          look="quiet"
          icon={SkipForward}
          label={`Skip ${next}${exits.length > 1 ? ` as “${outcome}”` : ''}`}
          onClick={() => inspection.edit({ type: 'skip', outcome })}
        />
      ))}
    </div>
  );
}

export function EditTab({ inspection }: TabProps): JSX.Element {
  const isReal = inspection.whatIfs.value.length === 0;
  const chosen = inspection.entities.value.find(
    (each) => serialIn(each) === inspection.selected.value,
  );
  return (
    <>
      {isReal ? (
        <p class="inspector-primer">
          An edit starts a what-if, and the real game stays as it is.
          {!chosen && ' Click a piece to change it.'}
        </p>
      ) : (
        <WhatIfCard inspection={inspection} />
      )}
      {chosen && (
        <>
          <h3>
            #{chosen.id}, {pieceInEnglish(pieceOfEntity(chosen))}, {placeOfEntity(chosen)}
          </h3>
          <ComponentTable inspection={inspection} entity={chosen} />
        </>
      )}
      <Skips inspection={inspection} />
      <h3>Resources</h3>
      <ResourceTable inspection={inspection} editable />
      {isReal && (
        <>
          <h3>A new game from this board</h3>
          <SandboxForm inspection={inspection} />
          <TestCase inspection={inspection} />
        </>
      )}
    </>
  );
}
