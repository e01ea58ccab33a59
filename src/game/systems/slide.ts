import { moveTo } from '../board';
import { Kind, Loose, Position, StopsAtBottom } from '../components';
import { planSlides } from '../falls';
import { HOLE_PART, type Part } from '../parts';
import { journeysOf } from '../pieces';
import type { GameSystem } from '../world';

/** Only under something that cannot fall, or where a channel leads elsewhere, is a gap left over. */
const isFixed = (part: Part): boolean =>
  part.role === 'body'
    ? part !== HOLE_PART && !part.adds?.includes(Loose)
    : Boolean(part.removes?.includes(Loose));

export const slide: GameSystem<'done' | 'moved'> = {
  about: 'Slides loose pieces diagonally down into the gaps that nothing can fall straight into.',
  reads: [Kind, Loose, StopsAtBottom],
  writes: [Position],
  emits: ['slide'],
  runsIn: ({ parts, mechanics, isPuzzle }) =>
    !isPuzzle && (parts.some(isFixed) || mechanics.some(({ channels }) => channels)),
  run(world) {
    const slides = planSlides(world);
    if (slides.length === 0) return 'done';

    world.events?.push({ type: 'slide', taffies: journeysOf(world, slides) });
    for (const { from, to } of slides) moveTo(world, world.board.occupants[from], to);
    return 'moved';
  },
};
