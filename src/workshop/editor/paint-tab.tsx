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
import type { Words } from '../../language/language';
import { Button } from '../../page/widgets/button';
import { Select } from '../../page/widgets/fields';
import { Icon } from '../../page/widgets/icon';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import type { BrushSetting, BrushValues } from '../../view/drawing';
import type { Bench } from '../bench';
import { ANY_TAFFY } from '../draft/draft';
import { addGoal, withoutFirstGoal } from '../draft/settings';
import { t } from '../messages/paint';
import { asLabel } from '../names';
import type { Brush } from '../paint/brush';
import type { Painting, Tool } from '../paint/painting';
import { MIRRORS, type Mirror } from '../paint/strokes';

export const TOOLS: Record<Tool, { name: Words; icon: IconNode; key: string; prompt?: Words }> = {
  Draw: { name: t.draw, icon: BrushIcon, key: 'd' },
  Fill: { name: t.fill, icon: PaintBucket, key: 'f' },
  Erase: { name: t.erase, icon: Eraser, key: 'e', prompt: t.erasePrompt },
  Pick: { name: t.pick, icon: Pipette, key: 'p', prompt: t.pickPrompt },
};

const MIRROR_LOOKS: Record<Mirror, { name: Words; icon: IconNode }> = {
  off: { name: t.mirrorOff, icon: Columns2 },
  sideways: { name: t.mirrorSideways, icon: Columns2 },
  'up and down': { name: t.mirrorUpright, icon: Rows2 },
  'both ways': { name: t.mirrorBoth, icon: Grid2x2 },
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
    return setting.choices.map(([choice, text]) => [choice, asLabel(text())]);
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
  return <Button look="quiet" icon={Plus} label={t.makeGoal()} onClick={add} />;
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
            label={TOOLS[name].name()}
            pressed={tool === name}
            onClick={() => painting.take(name)}
          />
        ))}
        <div class={`button button-quiet mirror ${mirror === 'off' ? '' : 'mirror-on'}`}>
          <Icon shape={MIRROR_LOOKS[mirror].icon} />
          <span aria-hidden="true">{t.mirror()}</span>
          <Select
            label={t.mirror()}
            value={mirror}
            options={MIRRORS.map((each) => [each, MIRROR_LOOKS[each].name()] as const)}
            onChange={(chosen) => {
              painting.mirror.value = chosen;
            }}
          />
        </div>
      </div>
      <fieldset class="palette">
        <legend class="unseen">{t.palette()}</legend>
        {painting.palette.map((each, index) => (
          <label key={each.name()} title={each.name()}>
            {index < drawn && <Swatch brush={each} values={painting.valuesOf(each)} />}
            <input
              type="radio"
              name="brush"
              aria-label={each.name()}
              checked={each === brush && !prompt}
              onChange={() => painting.choose(each)}
            />
          </label>
        ))}
      </fieldset>
      <div class="brush-about">
        <p>
          {t.about({
            name: (prompt ? TOOLS[tool] : brush).name(),
            prompt: (prompt ?? ((puzzle && brush.puzzlePrompt) || brush.prompt))(),
            b: (text) => <strong>{text}</strong>,
          })}
        </p>
        {!prompt && <GoalOffer bench={bench} />}
        {settings.length > 0 && (
          <div class="brush-settings">
            {settings.map((setting) => (
              <div key={brush.name() + setting.key} class="brush-setting">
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
