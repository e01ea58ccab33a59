import { makeCell, parseCell, plainDashes } from '../../game/cell-names';
import { listOf, text } from '../../game/fields';
import { type Cell, type Size, shapeOf } from '../../game/grid';
import type { LevelField } from '../../game/mechanic';
import { quoting, type Refusal, refusals, withPlace } from '../../game/refusal';
import { loopAmong, type Pipe } from './channels';
import { t } from './messages/rules';

declare module '../../game/level' {
  interface LevelOptions {
    pipes: readonly Pipe[];
  }
}

/** As many as a player can tell apart. */
const MOST_PIPES = 24;

type AtCell = { cell: string };

const REFUSE = refusals({
  ...t,
  notAPipe: quoting(t.notAPipe),
  tooManyPipes: ({ count }: { count: number }) =>
    t.tooManyPipes({ most: MOST_PIPES, count: String(count) }),
  pipeLoop: ({ pipes }: { pipes: string[] }) =>
    t.pipeLoop({ count: pipes.length, pipes: pipes.join(', ') }),
});

const makePipe = (size: Size, { from, to }: Pipe): string =>
  `${makeCell(size, from)}>${makeCell(size, to)}`;

function parsePipe(size: Size, text: string): Pipe {
  const ends = plainDashes(text).split(/-?>|→/);
  if (ends.length !== 2) throw REFUSE.notAPipe({ text });
  return { from: parseCell(size, ends[0]), to: parseCell(size, ends[1]) };
}

export const PIPES_FIELD: LevelField<'pipes', string[]> = {
  key: 'pipes',
  schema: listOf(text(40)),
  parse(texts, layout) {
    const field = ['pipes'];
    if (texts.length > MOST_PIPES) throw REFUSE.tooManyPipes({ count: texts.length }).at({ field });
    const pipes = texts.map((text, index) =>
      withPlace({ field: [...field, index + 1] }, () => parsePipe(layout, text)),
    );
    function refuse(refusal: (values: AtCell) => Refusal, at: Cell): never {
      const cell = makeCell(layout, at);
      throw refusal({ cell }).at({ field, cells: [cell] });
    }

    const shape = shapeOf(layout);
    for (const [index, { from, to }] of pipes.entries()) {
      const earlier = pipes.slice(0, index);
      for (const end of [from, to]) if (shape.holes[end]) refuse(REFUSE.pipeOnHole, end);
      if (earlier.some((other) => other.from === from)) refuse(REFUSE.sharedMouth, from);
      if (earlier.some((other) => other.to === to)) refuse(REFUSE.sharedExit, to);
    }
    const loop = loopAmong(shape, pipes).map((pipe) => makePipe(layout, pipe));
    if (loop.length > 0) {
      const cells = loop.flatMap((pipe) => pipe.split('>'));
      throw REFUSE.pipeLoop({ pipes: loop }).at({ field, cells });
    }
    return pipes.length > 0 ? pipes : undefined;
  },
  write: (pipes, size) => pipes.map((pipe) => makePipe(size, pipe)),
};
