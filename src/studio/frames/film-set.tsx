import { boardStateOf } from '../../game/board-state';
import { SCORE_GOAL } from '../../game/goals';
import { mechanicsOf } from '../../game/ruleset';
import { RimMarks } from '../../page/board/rim-marks';
import { Tray } from '../../page/board/tray';
import { scenery } from '../../page/scenery/use-scenery';
import { gameAt } from '../../replay/record';
import { GoalIcon } from '../../ui/goals/goal-icon';
import { BoardScene } from '../../view/board-scene';
import { clamp, easeOut, hump, mix } from '../../view/curves';
import { fixturesOf } from '../../view/fixtures';
import { looksOf } from '../../view/looks';
import type { Footage } from '../footage';
import { HEIGHTS, type Shape, WIDTH } from '../formats';
import { paintBackdrop } from './backdrop';
import type { BoardCamera } from './board-camera';
import { paintCaptions } from './captions';
import { copyDrawing, copyPictures } from './copy-widget';
import { type Box, grown, type Layout, layoutOf } from './layout';
import { paintLogo } from './logo';
import { apart, fontOf, newPen, type Pen, paste } from './pen';
import { drawResultCard, RESULT_SIDE } from './result-card';
import { Scoreboard } from './scoreboard';

/** All that a frame depends on. */
export interface Moment {
  readonly move: number;
  /** In the move's animation. */
  readonly time: number;
  /** How far the result's card has appeared, from 0 to 1. */
  readonly result: number;
}

/** Room for the tray's rim and shadow, in cells. */
const TRAY_MARGIN = 0.5;

/** What stands still in a clip, drawn once, and the canvas on which each frame is put together. */
export class FilmSet {
  readonly pen: Pen;
  private readonly scale: number;
  private readonly scene: BoardScene;
  private readonly layout: Layout;
  private readonly background: Pen;
  /** The pieces alone, kept for as long as they do not move. */
  private readonly pieces: Pen;
  private piecesShow = '';
  private readonly ready: ReturnType<FilmSet['build']>;

  /** `width` is in pixels. */
  constructor(
    private readonly footage: Footage,
    private readonly camera: BoardCamera,
    shape: Shape,
    width: number,
  ) {
    const { record } = footage;
    const looks = looksOf(mechanicsOf(record.setup));
    const first = boardStateOf(gameAt(record, record.root).world);
    const fixtures = fixturesOf(looks, record.setup.level);
    this.scene = new BoardScene({ invalidate() {} }, first, looks, fixtures, () => {});
    this.layout = layoutOf(shape, this.scene.shape, this.scene.headroom);
    this.scale = width / WIDTH;
    this.pen = newPen(WIDTH, HEIGHTS[shape], this.scale);
    this.background = newPen(WIDTH, HEIGHTS[shape], this.scale);
    this.pieces = newPen(this.stageBox.width, this.stageBox.height, this.scale);
    this.ready = this.build();
  }

  /** Draws a frame on `pen`'s canvas. */
  async shoot({ move, time, result }: Moment): Promise<void> {
    const { scoreboard, marks, resultCard } = await this.ready;
    const { pen, layout, pieces, stageBox } = this;
    const animation = this.footage.animationOf(move);
    if (this.piecesShow !== `${move} ${time}`) {
      const whole = { ...stageBox, x: 0, y: 0 };
      this.piecesShow = '';
      pieces.globalCompositeOperation = 'copy';
      await this.camera.paint(pieces, whole, this.scene, animation, time);
      this.piecesShow = `${move} ${time}`;
    }
    animation.seek(time);

    paste(pen, this.background.canvas, { x: 0, y: 0, width: WIDTH, height: layout.height });
    apart(pen, () => {
      pen.globalAlpha = mix(1, 0.45, result);
      for (const [goal, picture] of marks)
        if (animation.readout.wanted[goal] > 0) paste(pen, picture, this.trayBox);
      paste(pen, pieces.canvas, stageBox);
    });
    scoreboard.paintFigures(pen, animation, Math.min(move, this.footage.moves));
    const { level } = this.footage.record.setup;
    paintCaptions(pen, animation, layout, !level?.puzzle || SCORE_GOAL.name in level.goals);
    scoreboard.paintFlights(pen, animation);
    if (result > 0) apart(pen, () => this.paintResult(resultCard, result));
  }

  private paintResult(card: HTMLCanvasElement, progress: number): void {
    const { x, y, width, height } = this.layout.board;
    const side = RESULT_SIDE * (mix(0.8, 1, easeOut(progress)) + 0.06 * hump(progress));
    const middle = { x: x + width / 2, y: y + height / 2, width: 0, height: 0 };
    this.pen.globalAlpha = clamp(progress * 3);
    paste(this.pen, card, this.snapped(grown(middle, side / 2)));
  }

  /** On whole pixels a picture is copied, and not blurred. */
  private snapped(box: Box): Box {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(
      (length) => Math.round(length * this.scale) / this.scale,
    );
    return { x, y, width, height };
  }

  private get stageBox(): Box {
    return this.snapped(grown(this.layout.board, this.scene.spill * this.layout.cell));
  }

  private get trayBox(): Box {
    return this.snapped(grown(this.layout.board, TRAY_MARGIN * this.layout.cell));
  }

  private async build(): Promise<{
    scoreboard: Scoreboard;
    marks: Map<string, HTMLCanvasElement>;
    resultCard: HTMLCanvasElement;
  }> {
    const { background, layout, scale, trayBox, footage } = this;
    const { setup } = footage.record;
    // The second letter brings the rest of the typeface, which a name may need.
    await document.fonts.load(fontOf(16, 700), 'aø');
    await paintBackdrop(background, layout, scenery.peek()?.stretch ?? 0);
    const traySize = trayBox.width * scale;
    const tray = await copyDrawing(<Tray shape={this.scene.shape} />, traySize, TRAY_MARGIN);
    if (tray) paste(background, tray, trayBox);
    paintLogo(background, layout.logo);

    const pictures = new Map<string, HTMLCanvasElement>();
    const marks = new Map<string, HTMLCanvasElement>();
    for (const goal of Object.keys(setup.level?.goals ?? {})) {
      pictures.set(goal, await copyPictures(<GoalIcon goal={goal} />, 64 * scale));
      const own = <RimMarks start={setup} isOpen={(name) => name === goal} />;
      const mark = await copyDrawing(own, traySize, TRAY_MARGIN);
      if (mark) marks.set(goal, mark);
    }
    const scoreboard = new Scoreboard(footage.record, layout, pictures);
    scoreboard.paintCard(background);
    return { scoreboard, marks, resultCard: await drawResultCard(footage, scale) };
  }
}
