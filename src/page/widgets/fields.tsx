import './fields.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface ChoiceProps<T> extends FieldProps<T> {
  readonly options: readonly (readonly [value: T, label: string])[];
  readonly hideLabel?: boolean;
}

/** One of a few, side by side. */
export function Choice<T>({
  label,
  value,
  options,
  hideLabel,
  onChange,
}: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLabel ? 'unseen' : undefined}>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="toggle">
      {label}
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly max: number;
  readonly step?: number;
  readonly valueText?: string;
}

export function Slider({
  label,
  value,
  max,
  step = 1,
  valueText,
  onChange,
}: SliderProps): JSX.Element {
  return (
    <input
      class="slider"
      type="range"
      aria-label={label}
      aria-valuetext={valueText}
      max={max}
      step={step}
      value={value}
      style={{ '--filled': `${max > 0 ? (100 * value) / max : 0}%` }}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <select
      class="field select"
      aria-label={label}
      title={label}
      value={options.findIndex(([option]) => option === value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([option, text], index) => (
        <option key={String(option)} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}
