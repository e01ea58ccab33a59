import { Minus, Plus } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../../language/format';
import { Button } from '../../page/widgets/button';
import { clamp } from '../../view/curves';
import { t } from '../messages/rules';

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly step?: number;
  readonly onChange: (value: number) => void;
}

/** With the separators of the player's language, in which "3.000" may be three thousand. */
function readNumber(text: string): number {
  const thousands = formatNumber(0.5).includes(',') ? /[\s.]/g : /[\s,]/g;
  return Number(text.normalize('NFKC').replace(thousands, '').replace(',', '.') || Number.NaN);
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
    const typed = readNumber(field.value);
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
        label={t.less({ label })}
        disabled={value <= least}
        onClick={() => onChange(stepped(-1))}
      />
      <input
        type="text"
        inputMode="numeric"
        aria-label={label}
        title={t.range({ least, most })}
        style={{ '--digits': String(value).length }}
        ref={input}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
      <Button
        look="quiet"
        iconOnly
        icon={Plus}
        label={t.more({ label })}
        disabled={value >= most}
        onClick={() => onChange(stepped(1))}
      />
    </div>
  );
}
