import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t as common } from '../page/messages/common';
import { Choice, Select } from '../page/widgets/fields';
import { speedOptions } from '../ui/viewer/speeds';
import type { Format, Shape } from './formats';
import { t } from './messages/dialog';
import { moveEnd, type Range, SPEEDS } from './plan';
import type { Studio } from './studio';

type Part = 'move' | 'range' | 'game';

/** A range starts out with so many moves. */
const FEW = 3;

interface MoveFieldProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly onChange: (move: number) => void;
}

function MoveField({ label, value, max, onChange }: MoveFieldProps): JSX.Element {
  // What is typed may be put right to the number that it was already, which must then be shown again.
  const [, setEdits] = useState(0);
  return (
    <label>
      {label}
      <input
        class="field"
        type="number"
        inputMode="numeric"
        min={1}
        max={max}
        value={value}
        onChange={(event) => {
          onChange(event.currentTarget.valueAsNumber);
          setEdits((count) => count + 1);
        }}
      />
    </label>
  );
}

function Moves({ studio }: { studio: Studio }): JSX.Element {
  const range = studio.choices.value;
  const length = studio.footage.moves;
  const [part, setPart] = useState<Part>('move');
  // The move to come back to from the whole game.
  const [move, setMove] = useState(range.to);
  const setEnd = (end: keyof Range) => (at: number) =>
    studio.choose(moveEnd(range, end, at, length));

  function choose(next: Part, at = move): void {
    const { to } = moveEnd(range, 'to', at, length);
    const first = Math.max(1, to - FEW + 1);
    const ranges = {
      move: { from: to, to },
      range: { from: first, to: Math.min(length, first + FEW - 1) },
      game: { from: 1, to: length },
    };
    setPart(next);
    setMove(to);
    studio.choose(ranges[next]);
  }

  return (
    <div class={`studio-moves ${range.format === 'picture' ? 'studio-idle' : ''}`}>
      <Choice<Part>
        label={t.moves()}
        value={part}
        options={[
          ['move', t.oneMove()],
          ['range', t.range()],
          ['game', t.wholeGame()],
        ]}
        onChange={choose}
      />
      <div class="studio-range">
        {part === 'move' && (
          <MoveField
            label={t.move()}
            value={range.to}
            max={length}
            onChange={(at) => choose('move', at)}
          />
        )}
        {part === 'range' && (
          <>
            <MoveField label={t.from()} value={range.from} max={length} onChange={setEnd('from')} />
            <MoveField label={t.to()} value={range.to} max={length} onChange={setEnd('to')} />
          </>
        )}
        {part === 'move' && <span class="label">{t.of({ count: length })}</span>}
        {part === 'game' && <span>{common.moves({ count: length })}</span>}
        <Select
          label={t.speed()}
          value={range.speed}
          options={speedOptions(SPEEDS)}
          onChange={(speed) => studio.choose({ speed })}
        />
      </div>
    </div>
  );
}

/** What to make, and of which moves. */
export function Options({ studio }: { studio: Studio }): JSX.Element {
  const { format, shape } = studio.choices.value;
  const formats: [Format, string][] = [
    ['video', t.video()],
    ['gif', t.gif()],
    ['picture', t.picture()],
  ];
  return (
    <fieldset class="studio-options" disabled={studio.work.value.state === 'making'}>
      <div class="studio-kinds">
        <Choice
          label={t.format()}
          value={format}
          options={formats.filter(([kind]) => kind !== 'video' || studio.encoding.value)}
          onChange={(format) => studio.choose({ format })}
        />
        <Choice<Shape>
          label={t.shape()}
          value={shape}
          options={[
            ['square', t.square()],
            ['upright', t.upright()],
          ]}
          onChange={(shape) => studio.choose({ shape })}
        />
      </div>
      <Moves studio={studio} />
    </fieldset>
  );
}
