import './lesson.css';
import { Pointer } from 'lucide';
import type { JSX } from 'preact';
import { colOf, type Move, rowOf, type Size } from '../../rules/grid';
import { Icon } from '../widgets/icon';

/** The whole tutorial: a hand that makes one swap, and one line. */
export function Lesson({ size, move: { from, to } }: { size: Size; move: Move }): JSX.Element {
  const path = {
    '--x': colOf(size, from),
    '--y': rowOf(size, from),
    '--dx': colOf(size, to) - colOf(size, from),
    '--dy': rowOf(size, to) - rowOf(size, from),
  };
  return (
    <div class="lesson" style={path}>
      <p>Swap these two to line up three</p>
      <Icon shape={Pointer} />
    </div>
  );
}
