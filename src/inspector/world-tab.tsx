import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gridOf } from '../ecs/board-state';
import { stage } from '../page/environment';
import { formatNumber } from '../page/words';
import { checksumOf } from '../replay/formats/checksum';
import type { Frame } from '../replay/stepper';
import { makeCell, makeMove, makePiece } from '../rules/notation';
import { type LevelStreams, type Quest, wantedByName } from '../rules/quest';
import type { Stream } from '../rules/random';
import type { Setup } from '../rules/setup';
import type { TabProps } from './panel';
import { Switches } from './parts';
import { OVERLAYS, overlays } from './preferences';

const describeStream = ({ key, drawn }: Stream): string =>
  `${drawn} drawn, key ${key.toString(16)}`;

/** Every value of the world's state as text. One that has no wording here is shown as JSON. */
export function worldValues(
  { rules }: Setup,
  { snapshot: { state }, boardState }: Frame,
): Record<string, string> {
  const { columnStreams, shuffleStream, levelStreams, quest, move, crafts, ...rest } = state;
  const plain = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value);
  return {
    ...Object.fromEntries(Object.entries(rest).map(([name, value]) => [name, plain(value)])),
    move: move ? makeMove(rules, move) : 'null',
    crafts:
      crafts
        .flatMap((craft) =>
          craft ? `${makePiece(craft.piece)} at ${makeCell(rules, craft.cell)}` : [],
        )
        .join(', ') || 'none',
    checksum: checksumOf(gridOf(boardState), state),
    ...Object.fromEntries(
      columnStreams.map((stream, col) => [
        `stream ${makeCell(rules, col)[0]}`,
        describeStream(stream),
      ]),
    ),
    'stream shuffle': describeStream(shuffleStream),
    ...(quest && levelValues(quest, levelStreams)),
  };
}

function levelValues(quest: Quest, streams: LevelStreams): Record<string, string> {
  const { level: _level, wanted: _wanted, ...rest } = quest;
  return Object.fromEntries([
    ...Object.entries(wantedByName(quest)).map(([goal, amount]) => [
      `wanted ${goal}`,
      String(amount),
    ]),
    ...Object.entries(rest).map(([name, value]) => [name, String(value)]),
    ...Object.entries(streams).map(([name, stream]) => [`stream ${name}`, describeStream(stream)]),
  ]);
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

export function WorldTab({ inspection }: TabProps): JSX.Element {
  return (
    <>
      <Switches label="Overlays on the board" items={OVERLAYS} set={overlays} />
      <h3>Drawing</h3>
      <FrameFigures />
      <h3>State that belongs to no entity</h3>
      <Values
        values={worldValues(inspection.stepper.cursor.record.setup, inspection.frame.value)}
      />
    </>
  );
}
