import type { IconNode } from 'lucide';
import type { JSX } from 'preact';
import { Icon } from './icon';

interface FileButtonProps {
  readonly label: string;
  readonly icon: IconNode;
  readonly look: 'main' | 'quiet';
  readonly iconOnly?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** A real file input, dressed as a button. */
export function FileButton({ label, icon, look, iconOnly, onFiles }: FileButtonProps): JSX.Element {
  return (
    <label class={`button button-${look} button-file ${iconOnly ? 'button-icon' : ''}`}>
      <Icon shape={icon} />
      <span class={iconOnly ? 'unseen' : undefined}>{label}</span>
      <input
        type="file"
        multiple
        title={iconOnly ? label : undefined}
        onChange={({ currentTarget: input }) => {
          onFiles([...(input.files ?? [])]);
          // So that choosing the same file again, after mending it, counts as a change.
          input.value = '';
        }}
      />
    </label>
  );
}
