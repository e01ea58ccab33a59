import './puzzle-list.css';
import { ArrowLeft, Paintbrush, Play } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t as common } from '../../page/messages/common';
import { bookWords } from '../../page/puzzle-words';
import { useMusic } from '../../page/use-music';
import { Button } from '../../page/widgets/button';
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
import { t } from './messages/list';
import { PuzzlePicture } from './puzzle-picture';

/** How far the list was scrolled when a puzzle was opened from it. */
let leftAt = 0;

function Progress({ puzzles }: { puzzles: readonly Puzzle[] }): JSX.Element {
  const solved = puzzles.filter(medalOn).length;
  return (
    <p class="puzzles-progress" style={{ '--part': solved / puzzles.length }}>
      {t.progress({
        solved,
        total: puzzles.length,
        unseen: (text) => <span class="unseen">{text}</span>,
      })}
    </p>
  );
}

function Tile({ puzzle, next }: { puzzle: Puzzle; next: number | null }): JSX.Element {
  const number = PUZZLES.indexOf(puzzle) + 1;
  const { level, fewest } = puzzle;
  const medal = medalOn(puzzle);
  const name = bookWords(level.name);
  return (
    <li>
      <a
        class={`puzzle-tile ${medal ? `puzzle-tile-${medal}` : ''}`}
        href={`#/puzzles/${number}`}
        title={name}
        aria-label={t.tile({ number, moves: fewest, name, medal: medal ?? 'none' })}
        aria-current={number === next ? 'step' : undefined}
      >
        <PuzzlePicture level={level} />
        <strong>{number}</strong> <small>{common.moves({ count: fewest })}</small>
        {medal && <Medal name={medal} />}
      </a>
    </li>
  );
}

function SetCard({ set, next }: { set: PuzzleSet; next: number | null }): JSX.Element {
  return (
    <section class="card puzzle-set" aria-label={bookWords(set.name)}>
      <h2>{bookWords(set.name)}</h2>
      <Progress puzzles={set.puzzles} />
      <p class="label">{bookWords(set.about)}</p>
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
    <section class="card puzzle-feature" aria-label={t.upNext()}>
      <PuzzlePicture level={(puzzle ?? PUZZLES[PUZZLES.length - 1]).level} />
      {puzzle ? (
        <div>
          <h2>{bookWords(puzzle.level.name)}</h2>
          <p class="label">
            {set && bookWords(set.name)} · {common.moves({ count: puzzle.fewest })}
          </p>
          <Button
            look="main"
            icon={Play}
            label={next ? t.playNumber({ number }) : t.tryForGold()}
            href={`#/puzzles/${number}`}
          />
        </div>
      ) : (
        <div>
          <h2>{t.allGold()}</h2>
          <p class="label">{t.newEveryDay()}</p>
          <Button look="quiet" icon={Paintbrush} label={t.makeYourOwn()} href="#/workshop" />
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
    <div class="card-page puzzles" ref={page}>
      <header class="card puzzles-head">
        <Button look="quiet" iconOnly icon={ArrowLeft} label={common.home()} href="#/" />
        <h1>{common.puzzles()}</h1>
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
