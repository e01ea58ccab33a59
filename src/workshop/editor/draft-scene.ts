import { type Cell, colOf, EMPTY, type Grid, HOLE, type Piece, rowOf } from '../../game/grid';
import { UNDEALT } from '../../game/kinds';
import { type Level, rulesOf } from '../../game/level';
import { recipeOf } from '../../game/notation';
import { mechanicsIn, mechanicsOf } from '../../game/ruleset';
import { HEADROOM, SPILL } from '../../view/board-scene';
import { fixturesOf, placeProps } from '../../view/fixtures';
import type { Fixture } from '../../view/look';
import { looksOf } from '../../view/looks';
import { modelsOf, paintModels, paintPiece, TAFFY_SHEET } from '../../view/paint-piece';
import { type Pose, poseAt } from '../../view/pose';
import type { Painter } from '../../view/stage/painter';
import type { Framing } from '../../view/stage/renderer';
import type { Sheet } from '../../view/stage/sheet';
import { type Scene, type Stage, seconds } from '../../view/stage/stage';
import { type Draft, previewOf } from '../draft/draft';

/** There is always room for a hopper on the rim, so that the board does not jump under the brush. */
export const DRAFT_SPILL = SPILL + HEADROOM * 0.75;

const POP_SECONDS = 0.28;
/** How a stand-in for a taffy that is still to be dealt is drawn. */
const FAINT = { scale: 0.62, opacity: 0.5 };

/** A draft on the stage. What has just been painted pops into place. */
export class DraftScene implements Scene {
  readonly crowded = true;
  readonly staysSharp = true;
  sheets: readonly Sheet[] = [];
  fixtures: readonly Fixture[] = [];
  private layout: Required<Grid> = { rows: 0, cols: 0, pieces: [], ground: [] };
  private standIns: readonly Piece[] = [];
  private props: ReturnType<typeof placeProps> = [];
  /** When each cell was last painted. */
  private readonly painted = new Map<Cell, number>();

  constructor(private readonly stage: Stage) {}

  show(draft: Draft, level: Level, isStill: boolean): void {
    const [old, { layout }] = [this.layout, draft];
    const isSameSize = old.rows === layout.rows && old.cols === layout.cols;
    if (!isSameSize) this.painted.clear();
    for (const cell of isSameSize && !isStill ? layout.pieces.keys() : []) {
      if (layout.pieces[cell] !== old.pieces[cell] || layout.ground[cell] !== old.ground[cell])
        this.painted.set(cell, seconds());
    }
    const looks = looksOf([
      ...mechanicsOf({ rules: rulesOf(level), level }),
      ...mechanicsIn(layout),
    ]);
    this.layout = layout;
    this.standIns = previewOf(draft).pieces;
    this.fixtures = fixturesOf([...new Set(looks)], level);
    this.props = placeProps(this.fixtures);
    const sheets = [
      ...looks.flatMap((look) => look.sheets),
      ...this.props.map(({ model }) => model.sheet),
    ];
    this.sheets = [TAFFY_SHEET, ...new Set(sheets)];
    this.stage.invalidate();
  }

  framing(): Framing {
    const { rows, cols } = this.layout;
    return { x: (cols - 1) / 2, y: (rows - 1) / 2, height: rows + 2 * DRAFT_SPILL };
  }

  paint(painter: Painter, now: number): boolean {
    for (const { model, pose } of this.props) painter.cards(model.sheet).add(model, pose);
    const { pieces, ground } = this.layout;
    for (const [cell, piece] of pieces.entries()) {
      const pose = this.poseOf(cell, now);
      if (ground[cell] !== EMPTY) paintPiece(painter, ground[cell], pose);
      if (piece === EMPTY || piece === HOLE) continue;
      const models = modelsOf(this.standIns[cell]);
      const faint = recipeOf(piece).kind === UNDEALT ? 1 : 0;
      paintModels(painter, models.slice(0, faint), { ...pose, ...FAINT });
      paintModels(painter, models.slice(faint), pose);
    }
    return this.painted.size > 0;
  }

  private poseOf(cell: Cell, now: number): Pose {
    const pose = poseAt(colOf(this.layout, cell), rowOf(this.layout, cell));
    const age = (now - (this.painted.get(cell) ?? -Infinity)) / POP_SECONDS;
    if (age >= 1) this.painted.delete(cell);
    else pose.scale = 1 - 0.45 * (1 - age) ** 2 * Math.cos(2 * Math.PI * age);
    return pose;
  }
}
