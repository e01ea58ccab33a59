import { makeSquare, parseSquare } from '../../../game/cell-names';
import { type FieldDrawing, namesIn, unlessEmpty } from '../../../view/drawing';
import { t } from '../messages/look';

export const DRAWING: Omit<FieldDrawing<string[]>, 'props'> = {
  name: t.name,
  prompt: t.prompt,
  span: 'line',
  draw(pipes = [], squares) {
    const ends = [squares[0], squares[squares.length - 1]].map(({ row, col }) =>
      makeSquare(row, col),
    );
    const others = pipes.filter((pipe) => !namesIn(pipe).some((name, end) => name === ends[end]));
    return [...others, ends.join('>')];
  },
  without: (pipes, goes) =>
    unlessEmpty(pipes.filter((pipe) => !namesIn(pipe).map(parseSquare).some(goes))),
};
