import { Check } from 'lucide';
import { formatNumber } from '../../language/format';
import { levelName } from '../../page/level-words';
import { gameTitle } from '../../page/words';
import type { GameRecord } from '../../replay/record';
import { formatDate } from '../../storage/dates';
import { isDaily } from '../../ui/daily/attempts';
import { mix } from '../../view/curves';
import { flightAt } from '../../view/flights';
import { type BoardAnimation, progressOf } from '../../view/motion/animation';
import { t as dialog } from '../messages/dialog';
import { t } from '../messages/frames';
import { type Box, grown, type Layout } from './layout';
import { apart, fillBox, type Pen, paintCard, paste, token, write } from './pen';

/** Such as "Level 12 · assisted". */
export function labelOf({ notes, setup }: GameRecord, name = gameTitle(setup)): string {
  const title = isDaily({ ...setup, ...notes })
    ? t.daily({ date: formatDate(setup.seed, { dateStyle: 'medium' }) })
    : name;
  const remark = notes.origin === 'sandbox' ? t.sandbox() : notes.assisted && t.assisted();
  return remark ? `${title} · ${remark}` : title;
}

/** The card is laid out as if it were this high. */
const HEIGHT = 80;
const WIDTHS = { padding: 18, move: 72, score: 150, goal: 104 };

/** The card over the board: the game, its score, its goals and the number of the move. */
export class Scoreboard {
  private readonly unit: number;
  /** Where each goal's picture stands. */
  private readonly places = new Map<string, Box>();
  private readonly goalWidth: number;
  private readonly scoreWidth: number;

  constructor(
    private readonly record: GameRecord,
    private readonly layout: Layout,
    private readonly pictures: ReadonlyMap<string, HTMLCanvasElement>,
  ) {
    const { x, y, width, height } = layout.scoreboard;
    this.unit = height / HEIGHT;
    const room = width - (WIDTHS.padding + WIDTHS.move + 8) * this.unit;
    const fair = (room - WIDTHS.score * this.unit) / Math.max(1, pictures.size);
    this.goalWidth = Math.min(WIDTHS.goal * this.unit, fair);
    this.scoreWidth = room - pictures.size * this.goalWidth;
    const side = this.goalWidth * 0.46;
    for (const [index, goal] of [...pictures.keys()].entries()) {
      const left = x + WIDTHS.padding * this.unit + this.scoreWidth + index * this.goalWidth;
      this.places.set(goal, { x: left, y: y + (height - side) / 2, width: side, height: side });
    }
  }

  /** What never changes. */
  paintCard(pen: Pen): void {
    const { unit } = this;
    const card = this.layout.scoreboard;
    paintCard(pen, card, 20 * unit);
    const small = { size: 18 * unit, weight: 500, colour: token('ink-soft') };
    apart(pen, () => {
      pen.textAlign = 'left';
      const [x, y] = [card.x + WIDTHS.padding * unit, card.y + 20 * unit];
      // A puzzle's name stands in the place of the score.
      const label = labelOf(this.record, this.record.setup.level?.puzzle ? t.puzzle() : undefined);
      write(pen, label, x, y, { ...small, room: this.scoreWidth - 8 * unit });
    });
    const box = this.moveBox;
    fillBox(pen, box, 14 * unit, token('ink'));
    const lettering = {
      ...small,
      size: 15 * unit,
      colour: token('cream-dim'),
      room: box.width - 8 * unit,
    };
    write(pen, dialog.move(), box.x + box.width / 2, box.y + 15 * unit, lettering);
    for (const [goal, picture] of this.pictures) {
      const place = this.places.get(goal) as Box;
      fillBox(pen, place, 0.26 * place.width, token('tray-light'));
      paste(pen, picture, place);
    }
  }

  paintFigures(pen: Pen, { readout }: BoardAnimation, move: number): void {
    const { unit, moveBox: box } = this;
    const card = this.layout.scoreboard;
    const [middle, room] = [box.x + box.width / 2, box.width - 8 * unit];
    const lettering = { size: 32 * unit, colour: token('cream'), room };
    write(pen, formatNumber(move), middle, box.y + 41 * unit, lettering);
    const colour = token('ink');
    apart(pen, () => {
      pen.textAlign = 'left';
      const [x, y] = [card.x + WIDTHS.padding * unit, card.y + 52 * unit];
      const { level } = this.record.setup;
      const text = level?.puzzle ? levelName(level) : formatNumber(Math.round(readout.score));
      const size = (level?.puzzle ? 34 : 42) * unit;
      write(pen, text, x, y, { size, colour, room: this.scoreWidth - 8 * unit });
      for (const [goal, place] of this.places) {
        const wanted = Math.round(readout.wanted[goal]);
        const size = 0.6 * place.width;
        const [x, y] = [place.x + 1.1 * place.width, place.y + place.height / 2];
        if (wanted > 0) write(pen, formatNumber(wanted), x, y, { size, colour, room: place.width });
        else apart(pen, () => paintTick(pen, x, y, 1.1 * size));
      }
    });
  }

  /** What has been collected, on its way to its goal. */
  paintFlights(pen: Pen, { flights, time }: BoardAnimation): void {
    const { board, cell } = this.layout;
    for (const flight of flights) {
      const progress = progressOf(flight, time);
      const [place, picture] = [this.places.get(flight.goal), this.pictures.get(flight.goal)];
      if (progress === null || !place || !picture) continue;
      const { along, scale, hop } = flightAt(progress, place.width / cell);
      const x = mix(board.x + (flight.x + 0.5) * cell, place.x + place.width / 2, along);
      const y = mix(board.y + (flight.y + 0.5) * cell, place.y + place.height / 2, along);
      paste(pen, picture, grown({ x, y: y - hop * cell, width: 0, height: 0 }, (scale * cell) / 2));
    }
  }

  private get moveBox(): Box {
    const { x, y, width, height } = grown(this.layout.scoreboard, -8 * this.unit);
    const own = (WIDTHS.move - 4) * this.unit;
    return { x: x + width - own, y, width: own, height };
  }
}

function paintTick(pen: Pen, x: number, y: number, size: number): void {
  pen.translate(x, y - size / 2);
  pen.scale(size / 24, size / 24);
  Object.assign(pen, { strokeStyle: token('leaf'), lineWidth: 3.6, lineCap: 'round' });
  for (const [, { d }] of Check) pen.stroke(new Path2D(String(d)));
}
