import cheer from '../../../assets/mascot/cheer.svg?no-inline';
import { starsFor } from '../../game/scoring';
import { formatNumber } from '../../language/format';
import { t as common } from '../../page/messages/common';
import { Star } from '../../page/widgets/star';
import { bestMoveOf, longestCascadeOf, pointsOf } from '../../replay/highlights';
import { t as moves } from '../../ui/viewer/messages/moves';
import type { Footage } from '../footage';
import { headlineOf } from '../headline';
import { t as dialog } from '../messages/dialog';
import { t } from '../messages/frames';
import { copyDrawing } from './copy-widget';
import { apart, loadImage, newPen, type Pen, paintCard, paintRibbon, token, write } from './pen';
import { labelOf } from './scoreboard';

/** The side of the square that holds the card, with its ribbon and Skipper. */
export const RESULT_SIDE = 560;
const WIDTH = 420;
const STARS_HEIGHT = 100;
/** Any wider, and the ribbon would hide Skipper. */
const RIBBON_ROOM = 350;
const COLUMNS = [
  { x: -148, room: 96 },
  { x: -32, room: 120 },
  { x: 116, room: 156 },
];

async function paintStars(pen: Pen, earned: number, y: number, scale: number): Promise<void> {
  for (const place of [-1, 0, 1]) {
    const side = place === 0 ? 104 : 84;
    const star = await copyDrawing(<Star earned={earned > place + 1} />, side * scale);
    apart(pen, () => {
      pen.translate(place * 96, y + Math.abs(place) * 10);
      pen.rotate(place * 0.21);
      if (star) pen.drawImage(star, -side / 2, -side / 2, side, side);
    });
  }
}

function paintFigures(pen: Pen, { record, line, swaps }: Footage, y: number): void {
  const made = line.flatMap(({ summary }) => summary.crafted).length;
  const figures = [
    [dialog.moves(), formatNumber(swaps)],
    record.setup.level?.puzzle
      ? [t.specials(), formatNumber(made)]
      : [t.bestMove(), formatNumber(pointsOf(bestMoveOf(line)))],
    [t.longestCascade(), moves.waves({ count: longestCascadeOf(line) })],
  ];
  apart(pen, () => {
    Object.assign(pen, { strokeStyle: '#ecdfc8', lineWidth: 3 }).setLineDash([9, 6]);
    pen.stroke(new Path2D(`M${24 - WIDTH / 2} ${y}h${WIDTH - 48}`));
  });
  for (const [index, [term, figure]] of figures.entries()) {
    const { x, room } = COLUMNS[index];
    write(pen, term, x, y + 26, { size: 19, weight: 450, colour: token('ink-soft'), room });
    write(pen, figure, x, y + 56, { size: 28, colour: token('ink'), room });
  }
}

/** How the game stands after its last move. */
export async function drawResultCard(footage: Footage, scale: number): Promise<HTMLCanvasElement> {
  const { record, line, length, ending } = footage;
  const node = line[length];
  const hasStars = Boolean(ending && record.setup.rules.stars);
  const height = 262 + (hasStars ? STARS_HEIGHT : 0);
  const pen = newPen(RESULT_SIDE, RESULT_SIDE, scale);
  pen.translate(RESULT_SIDE / 2, (RESULT_SIDE - height) / 2 + 20);

  paintCard(pen, { x: -WIDTH / 2, y: 0, width: WIDTH, height }, 26);
  const skipper = await loadImage(cheer);
  pen.drawImage(skipper, -WIDTH / 2 - 12, -95, 100, 100);
  apart(pen, () => {
    pen.rotate(-0.035);
    const { title, isTriumph } = headlineOf(footage);
    paintRibbon(
      pen,
      title,
      38,
      isTriumph ? ['#f0506e', '#d92c55'] : ['#1790a6', token('sea')],
      RIBBON_ROOM,
    );
  });
  if (hasStars) await paintStars(pen, starsFor(record.setup, node), 92, scale);
  const [top, room] = [hasStars ? STARS_HEIGHT : 0, WIDTH - 48];
  const score = { size: 76, weight: 650, colour: token('ink'), room };
  const figure = record.setup.level?.puzzle
    ? common.moves({ count: footage.swaps })
    : formatNumber(node.score);
  write(pen, figure, 0, top + 86, score);
  const label = { size: 24, weight: 500, colour: token('ink-soft'), room };
  write(pen, labelOf(record), 0, top + 142, label);
  paintFigures(pen, footage, top + 174);
  return pen.canvas;
}
