import './puzzle-list.css';
import { ArrowLeft, Paintbrush, Play } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMusic } from '../../page/use-music';
import { Button } from '../../page/widgets/button';
import { countOf } from '../../page/words';
import {
  PUZZLE_SETS,
  PUZZLES,
  type Puzzle,
  type PuzzleSet,
} from '../../replay/formats/puzzle-book';
import { Medal } from '../daily/medal';
import { nextUnsolved } from './book';
import { DailyCard } from './daily-card';
import { medalOn } from './marks';
import { MedalTally } from './medal-tally';
import { PuzzlePicture } from './puzzle-picture';

/** How far the list was scrolled when a puzzle was opened from it. */
let leftAt = 0;

function Progress({ puzzles }: { puzzles: readonly Puzzle[] }): JSX.Element {
  const solved = puzzles.filter(medalOn).length;
  return (
    <p class="puzzles-progress" style={{ '--part': solved / puzzles.length }}>
      {solved} of {puzzles.length}
      <span class="unseen"> solved</span>
    </p>
  );
}

function Tile({ puzzle, next }: { puzzle: Puzzle; next: number | null }): JSX.Element {
  const number = PUZZLES.indexOf(puzzle) + 1;
  const { level, fewest } = puzzle;
  const medal = medalOn(puzzle);
  const moves = countOf(fewest, 'move');
  return (
    <li>
      <a
        class={`puzzle-tile ${medal ? `puzzle-tile-${medal}` : ''}`}
        href={`#/puzzles/${number}`}
        title={level.name}
        aria-label={`Puzzle ${number}, ${moves}, ${level.name}: ${medal ?? 'not solved'}`}
        aria-current={number === next ? 'step' : undefined}
      >
        <PuzzlePicture level={level} />
        <strong>{number}</strong> <small>{moves}</small>
        {medal && <Medal name={medal} />}
      </a>
    </li>
  );
}

function SetCard({ set, next }: { set: PuzzleSet; next: number | null }): JSX.Element {
  return (
    <section class="card puzzle-set" aria-label={set.name}>
      <h2>{set.name}</h2>
      <Progress puzzles={set.puzzles} />
      <p class="label">{set.about}</p>
      <ol>
        {set.puzzles.map((puzzle, index) => (
          <Tile key={index} puzzle={puzzle} next={next} />
        ))}
      </ol>
    </section>
  );
}

function NextCard({ next }: { next: number | null }): JSX.Element {
  // Once all are solved, there is still gold to be had.
  const number = next ?? PUZZLES.findIndex((puzzle) => medalOn(puzzle) !== 'gold') + 1;
  const puzzle = PUZZLES[number - 1];
  const set = PUZZLE_SETS.find(({ puzzles }) => puzzles.includes(puzzle));
  return (
    <section class="card puzzle-feature" aria-label="Up next">
      <PuzzlePicture level={(puzzle ?? PUZZLES[PUZZLES.length - 1]).level} />
      {puzzle ? (
        <div>
          <h2>{puzzle.level.name}</h2>
          <p class="label">
            {set?.name} · {countOf(puzzle.fewest, 'move')}
          </p>
          <Button
            look="main"
            icon={Play}
            label={next ? `Play puzzle ${number}` : 'Try for gold'}
            href={`#/puzzles/${number}`}
          />
        </div>
      ) : (
        <div>
          <h2>All gold!</h2>
          <p class="label">There is a new one every day.</p>
          <Button look="quiet" icon={Paintbrush} label="Make your own" href="#/workshop" />
        </div>
      )}
      <MedalTally />
    </section>
  );
}

export function PuzzleList(): JSX.Element {
  useMusic({ mood: 'calm', stretch: 0 });
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = page.current;
    list?.scrollTo(0, leftAt);
    return () => {
      leftAt = location.hash.startsWith('#/puzzles/') ? (list?.scrollTop ?? 0) : 0;
    };
  }, []);
  const next = nextUnsolved();
  return (
    <div class="puzzles" ref={page}>
      <header class="card puzzles-head">
        <Button look="quiet" iconOnly icon={ArrowLeft} label="Home" href="#/" />
        <h1>Puzzles</h1>
        <Progress puzzles={PUZZLES} />
      </header>
      <DailyCard isMain={PUZZLES.every((puzzle) => medalOn(puzzle) === 'gold')} />
      <NextCard next={next} />
      {PUZZLE_SETS.map((set) => (
        <SetCard key={set.name} set={set} next={next} />
      ))}
    </div>
  );
}
