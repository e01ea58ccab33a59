import './rim-marks.css';
import type { JSX } from 'preact';
import { channelsOf, mechanicsOf } from '../../game/ruleset';
import { lookOf } from '../../view/looks';
import type { BoardDisplay } from './board-display';

/** What the goals that are still open mark on the tray's rim. */
export function RimMarks({ display }: { display: BoardDisplay }): JSX.Element | null {
  const mechanics = mechanicsOf(display.setup);
  const shape = { ...display.scene.shape, channels: channelsOf(mechanics, display.setup.level) };
  const marks = mechanics.flatMap(({ name, goal }) => {
    const own = lookOf(name)?.goal?.rimMarks;
    return own && goal && display.wanted[goal.name]?.value ? own : [];
  });
  if (marks.length === 0) return null;
  return (
    <svg class="tray rim-marks" viewBox={`0 0 ${shape.cols} ${shape.rows}`} aria-hidden="true">
      {marks.map(({ path, colour }) => [
        <path key="outline" d={path(shape)} />,
        <path key="mark" d={path(shape)} fill={colour} stroke={colour} />,
      ])}
    </svg>
  );
}
