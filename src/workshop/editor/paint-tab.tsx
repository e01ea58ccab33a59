import './paint-tab.css';
import { signal } from '@preact/signals';
import {
  Brush as BrushIcon,
  Columns2,
  Eraser,
  Grid2x2,
  type IconNode,
  PaintBucket,
  Pipette,
  Plus,
  Rows2,
  Scissors,
  Shuffle,
  SquareDashed,
} from 'lucide';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { EMPTY, HOLE } from '../../game/grid';
import { Button } from '../../page/widgets/button';
import { Select } from '../../page/widgets/fields';
import { Icon } from '../../page/widgets/icon';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { capitalise } from '../../page/words';
import type { BrushSetting, BrushValues } from '../../view/drawing';
import type { Bench } from '../bench';
import { ANY_TAFFY } from '../draft/draft';
import { addGoal, withoutFirstGoal } from '../draft/settings';
import type { Brush } from '../paint/brush';
import type { Painting, Tool } from '../paint/painting';
import { MIRRORS, type Mirror } from '../paint/strokes';

export const TOOLS: Record<Tool, { icon: IconNode; key: string; prompt?: string }> = {
  Draw: { icon: BrushIcon, key: 'd' },
  Fill: { icon: PaintBucket, key: 'f' },
  Erase: {
    icon: Eraser,
    key: 'e',
    prompt: 'Takes away what is built into a cell, and then all else.',
  },
  Pick: { icon: Pipette, key: 'p', prompt: 'Tap a cell to paint more of what it holds.' },
};

const MIRROR_ICONS: Record<Mirror, IconNode> = {
  off: Columns2,
  sideways: Columns2,
  'up and down': Rows2,
  'both ways': Grid2x2,
};

export function turnMirror({ mirror }: Painting): void {
  mirror.value = MIRRORS[(MIRRORS.indexOf(mirror.value) + 1) % MIRRORS.length];
}

/** The first picture of a piece has it sculpted, so they come one at a time, and painting can begin. */
const swatchesDrawn = signal(0);

function Swatch({ brush, values }: { brush: Brush; values: BrushValues }): JSX.Element {
  const { piece, props } = brush.picture(values);
  if (piece === ANY_TAFFY) return <Icon shape={Shuffle} />;
  if (piece === HOLE) return <Icon shape={Scissors} />;
  if (piece === EMPTY && !props) return <Icon shape={SquareDashed} />;
  return <TaffyRow pieces={piece} props={props} />;
}

/** Numbers are a list too, since several steppers would hide the palette on a phone. */
function optionsOf(setting: BrushSetting): (readonly [number | string, string])[] {
  if ('choices' in setting)
    return setting.choices.map(([choice, text]) => [choice, capitalise(text())]);
  const numbers = Array.from(
    { length: setting.most - setting.least + 1 },
    (_, index) => setting.least + index,
  );
  return numbers.map((number) => [number, String(number)]);
}

/** Offers the goal that goes with what has just been painted. */
function GoalOffer({ bench: { history, painting } }: { bench: Bench }): JSX.Element | null {
  const { goal, pick } = painting.brush.value;
  const { draft } = history.revision;
  if (!goal || draft.goals[goal.name] || !draft.layout.pieces.some((_, cell) => pick(draft, cell)))
    return null;
  const add = (): void =>
    history.change(addGoal(withoutFirstGoal(draft), history.checked.value.level, goal));
  return <Button look="quiet" icon={Plus} label="Make it a goal" onClick={add} />;
}

export function PaintTab({ bench }: { bench: Bench }): JSX.Element {
  const { painting, history } = bench;
  const { puzzle } = history.revision.draft;
  const [brush, tool, mirror] = [painting.brush.value, painting.tool.value, painting.mirror.value];
  const values = painting.valuesOf(brush);
  const { prompt } = TOOLS[tool];
  const drawn = swatchesDrawn.value;
  useEffect(() => {
    if (drawn < painting.palette.length) swatchesDrawn.value++;
  }, [drawn, puzzle]);
  const settings = prompt ? [] : brush.settings.filter(({ applies }) => applies?.(values) ?? true);
  return (
    <>
      <div class="paint-tools">
        {(Object.keys(TOOLS) as Tool[]).map((name) => (
          <Button
            key={name}
            look="quiet"
            icon={TOOLS[name].icon}
            label={name}
            pressed={tool === name}
            onClick={() => painting.take(name)}
          />
        ))}
        <div class={`button button-quiet mirror ${mirror === 'off' ? '' : 'mirror-on'}`}>
          <Icon shape={MIRROR_ICONS[mirror]} />
          <span aria-hidden="true">Mirror</span>
          <Select
            label="Mirror"
            value={mirror}
            options={MIRRORS.map((each) => [each, capitalise(each)] as const)}
            onChange={(chosen) => {
              painting.mirror.value = chosen;
            }}
          />
        </div>
      </div>
      <fieldset class="palette">
        <legend class="unseen">Palette</legend>
        {painting.palette.map((each, index) => (
          <label key={each.name} title={each.name}>
            {index < drawn && <Swatch brush={each} values={painting.valuesOf(each)} />}
            <input
              type="radio"
              name="brush"
              aria-label={each.name}
              checked={each === brush && !prompt}
              onChange={() => painting.choose(each)}
            />
          </label>
        ))}
      </fieldset>
      <div class="brush-about">
        <p>
          <strong>{prompt ? tool : brush.name}.</strong>{' '}
          {prompt ?? ((puzzle && brush.puzzlePrompt) || brush.prompt)}
        </p>
        {!prompt && <GoalOffer bench={bench} />}
        {settings.length > 0 && (
          <div class="brush-settings">
            {settings.map((setting) => (
              <div key={brush.name + setting.key} class="brush-setting">
                <span aria-hidden="true">{setting.label()}</span>
                <Select
                  label={setting.label()}
                  value={values[setting.key]}
                  options={optionsOf(setting)}
                  onChange={(value) => painting.adjust(setting.key, value)}
                />
              </div>
            ))}
          </div>
        )}
      </div>
    </>
  );
}
