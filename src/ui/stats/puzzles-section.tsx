import { LayoutGrid } from 'lucide';
import type { JSX } from 'preact';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { countOf } from '../../page/words';
import { PUZZLES } from '../../replay/formats/puzzle-book';
import { puzzleStreak, puzzlesSolved } from '../../storage/progress/puzzles';
import { medalOn } from '../puzzles/marks';
import { MedalTally } from '../puzzles/medal-tally';
import { Section } from './section';

export function PuzzlesSection(): JSX.Element {
  const inBook = PUZZLES.filter(medalOn).length;
  const totals = {
    'In the sets': `${inBook} of ${PUZZLES.length}`,
    'Daily and others': puzzlesSolved.all.size - inBook,
    'Daily streak': countOf(puzzleStreak(currentDate.value), 'day'),
  };
  const list = <Button look="quiet" icon={LayoutGrid} label="All puzzles" href="#/puzzles" />;
  return (
    <Section title="Puzzles solved" class="stats-wide" extra={list}>
      <dl class="stats-totals">
        {Object.entries(totals).map(([label, text]) => (
          <div key={label}>
            <dt class="label">{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <MedalTally />
    </Section>
  );
}
