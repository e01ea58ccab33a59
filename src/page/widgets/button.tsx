import './button.css';
import type { IconNode } from 'lucide';
import type { JSX } from 'preact';
import { Icon } from './icon';

export interface ButtonProps {
  readonly label: string;
  /** What a screen reader calls it, where the label alone would not say what it does. */
  readonly name?: string;
  readonly icon?: IconNode;
  /** `main` is the sunny one; `quiet` lies flat on a card. */
  readonly look?: 'plain' | 'main' | 'quiet';
  readonly iconOnly?: boolean;
  /** Small print after the label. */
  readonly detail?: string;
  /** The key that does the same. */
  readonly shortcut?: string;
  /** It stays focusable, so that a keyboard does not lose its place at the last undo. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly class?: string;
  readonly href?: string;
  readonly onClick?: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, look = 'plain', iconOnly, shortcut, disabled, pressed, href } = props;
  const shared = {
    class: `button button-${look} ${iconOnly ? 'button-icon' : ''} ${props.class ?? ''}`,
    title: iconOnly ? label + (shortcut ? ` (${shortcut})` : '') : props.name,
    'aria-label': props.name,
    onClick: disabled ? undefined : () => props.onClick?.(),
    children: (
      <>
        {icon && <Icon shape={icon} />}
        <span class={iconOnly ? 'unseen' : 'button-label'}>{label}</span>
        {props.detail && <small aria-hidden="true">{props.detail}</small>}
        {shortcut && !iconOnly && (
          <span class="button-key" data-key={shortcut} aria-hidden="true">
            <kbd>{shortcut}</kbd>
          </span>
        )}
      </>
    ),
  };
  if (href) return <a href={href} {...shared} />;
  return <button type="button" aria-disabled={disabled} aria-pressed={pressed} {...shared} />;
}
