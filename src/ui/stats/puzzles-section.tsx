import { LayoutGrid } from 'lucide';
import type { JSX } from 'preact';
import { formatNumber } from '../../language/format';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { PUZZLES } from '../../replay/formats/puzzle-book';
import { puzzleStreak, puzzlesSolved } from '../../storage/progress/puzzles';
import { medalOn } from '../puzzles/marks';
import { MedalTally } from '../puzzles/medal-tally';
import { t } from './messages/stats';
import { Figures, Section } from './section';

export function PuzzlesSection(): JSX.Element {
  const inBook = PUZZLES.filter(medalOn).length;
  const totals = {
    [t.inSets()]: t.outOf({ done: inBook, total: PUZZLES.length }),
    [t.otherPuzzles()]: formatNumber(puzzlesSolved.all.size - inBook),
    [t.streak()]: t.days({ count: puzzleStreak(currentDate.value) }),
  };
  const list = <Button look="quiet" icon={LayoutGrid} label={t.allPuzzles()} href="#/puzzles" />;
  return (
    <Section title={t.puzzles()} class="stats-wide" extra={list}>
      <Figures figures={totals} />
      <MedalTally />
    </Section>
  );
}
