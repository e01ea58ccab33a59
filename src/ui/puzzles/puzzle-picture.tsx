import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { shapeOf } from '../../game/grid';
import { type Level, rulesOf } from '../../game/level';
import type { Mechanic } from '../../game/mechanic';
import { mechanicsOf } from '../../game/ruleset';
import { outlineOf } from '../../page/board/tray';
import { TaffyPicture } from '../../page/widgets/taffy-icon';
import { fixturesOf } from '../../view/fixtures';
import { looksOf } from '../../view/looks';

export const mechanicsOfLevel = (level: Level): Mechanic[] =>
  mechanicsOf({ rules: rulesOf(level), level });

/** A puzzle's board in its tray, in a square. The looks of its mechanics must have been loaded. */
export function PuzzlePicture({ level }: { level: Level }): JSX.Element {
  return useMemo(() => {
    const { layout } = level;
    const { rows, cols } = layout;
    const fixtures = fixturesOf(looksOf(mechanicsOfLevel(level)), level);
    return (
      <span class="puzzle-picture" style={{ '--across': cols, '--down': rows }} aria-hidden="true">
        <svg viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
          <path d={outlineOf(shapeOf(layout))} />
        </svg>
        <TaffyPicture
          class=""
          grid={layout}
          cellSize={devicePixelRatio > 1 ? 48 : 28}
          props={fixtures.flatMap(({ props }) => props)}
        />
      </span>
    );
  }, [level]);
}
