import { useLayoutEffect, useState } from 'preact/hooks';
import { observe } from '../../bot/look-ahead';
import type { Solution } from '../../bot/solver/solve';
import { type GameRecord, gameAt } from '../../replay/record';
import { askBot } from '../coach/ask-bot';

export type Shortest = Pick<Solution, 'solvable' | 'atLeast'>;

/** How few moves a puzzle takes. Unless that is `stated`, it is null until the solver has answered. */
export function useShortest(record: GameRecord, stated: number | undefined): Shortest | null {
  const [found, setFound] = useState<Shortest | null>(null);
  useLayoutEffect(() => {
    if (stated !== undefined) return;
    const observation = observe(gameAt(record, record.root).world);
    const failed = (): void => setFound({ solvable: null, atLeast: 1 });
    return askBot('solve', { observation }, { done: setFound, failed });
  }, []);
  return stated === undefined ? found : { solvable: true, atLeast: stated };
}
