import { Minus, Plus } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../page/widgets/button';
import { clamp } from '../../view/curves';

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly step?: number;
  readonly onChange: (value: number) => void;
}

/** A whole number, to type or to step. What is typed counts once it is finished. */
export function NumberField({
  label,
  value,
  least,
  most,
  step = 1,
  onChange,
}: NumberFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Not as a property, or any render would wipe what is being typed.
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(value);
  }, [value]);
  const stepped = (direction: number): number => clamp(value + direction * step, least, most);
  function commit(field: HTMLInputElement): void {
    const typed = Number(field.value.normalize('NFKC').replace(/[\s,]/g, '') || Number.NaN);
    const next = Number.isNaN(typed) ? value : clamp(Math.round(typed), least, most);
    field.value = String(next);
    onChange(next);
  }
  return (
    <div class="number-field">
      <Button
        look="quiet"
        iconOnly
        icon={Minus}
        label={`${label}: less`}
        disabled={value <= least}
        onClick={() => onChange(stepped(-1))}
      />
      <input
        type="text"
        inputMode="numeric"
        aria-label={label}
        title={`${least} to ${most}`}
        style={{ '--digits': String(value).length }}
        ref={input}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
      <Button
        look="quiet"
        iconOnly
        icon={Plus}
        label={`${label}: more`}
        disabled={value >= most}
        onClick={() => onChange(stepped(1))}
      />
    </div>
  );
}
