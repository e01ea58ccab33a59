import type { IconNode } from 'lucide';
import type { JSX } from 'preact';
import { Icon } from './icon';

interface FileButtonProps {
  readonly label: string;
  readonly icon: IconNode;
  readonly look: 'main' | 'quiet';
  readonly onFiles: (files: File[]) => void;
}

/** A real file input, dressed as a button. */
export function FileButton({ label, icon, look, onFiles }: FileButtonProps): JSX.Element {
  return (
    <label class={`button button-${look} button-file`}>
      <Icon shape={icon} />
      {label}
      <input
        type="file"
        multiple
        onChange={({ currentTarget: input }) => {
          onFiles([...(input.files ?? [])]);
          // So that choosing the same file again, after mending it, counts as a change.
          input.value = '';
        }}
      />
    </label>
  );
}
