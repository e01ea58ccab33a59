import './working.css';
import type { JSX } from 'preact';
import { t as common } from '../messages/common';
import { Button } from './button';

interface WorkingProps {
  readonly label: string;
  readonly done: number;
  /** Null if it is not known. */
  readonly total: number | null;
  readonly onCancel: () => void;
}

/** The progress of a long job, and a way out of it. */
export function Working({ label, done, total, onCancel }: WorkingProps): JSX.Element {
  return (
    <div class="working">
      <label>
        {label}
        <progress {...(total !== null && { max: total, value: done })} />
      </label>
      <Button look="quiet" label={common.cancel()} onClick={onCancel} />
    </div>
  );
}
