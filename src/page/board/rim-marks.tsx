import './rim-marks.css';
import type { JSX } from 'preact';
import { shapeOf } from '../../game/grid';
import { channelsOf, mechanicsOf, type Start } from '../../game/ruleset';
import { lookOf } from '../../view/looks';

interface RimMarksProps {
  readonly start: Start;
  readonly isOpen: (goal: string) => boolean;
}

/** What the goals that are still open mark on the tray's rim. */
export function RimMarks({ start, isOpen }: RimMarksProps): JSX.Element | null {
  const mechanics = mechanicsOf(start);
  const shape = { ...shapeOf(start.board), channels: channelsOf(mechanics, start.level) };
  const marks = mechanics.flatMap(({ name, goal }) => {
    const own = lookOf(name)?.goal?.rimMarks;
    return own && goal && isOpen(goal.name) ? own : [];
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
