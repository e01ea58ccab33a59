import { availableParallelism } from 'node:os';
import { type Finding, isGraded, sumUp, type Verdict } from '../bot/grading';
import { describeReason } from '../bot/reason-words';
import { inOrder, shareOut } from '../bot/shares';
import { describeEffect, summarisePuzzle } from '../bot/solver/finding-words';
import { makeAction } from '../game/actions';
import type { Size } from '../game/grid';
import { placed } from '../game/refusal';
import { actionsOf } from '../replay/from-actions';
import { mainLine } from '../replay/record';
import { type Command, EXIT, UsageError, wholeOption } from './command';
import { labelOf, loadGame } from './load-game';
import { progressBar, wipeProgress } from './progress';
import { print } from './terminal';
import { inThreads } from './threads';

type Entry = Pick<Verdict, 'loss' | 'luck'> &
  Pick<Finding, 'grade'> &
  Record<'move' | 'best' | 'reason', string> & {
    /** In a puzzle: the fewest moves that solve it after this one; null if none do. */
    fewest?: number | null;
  };

const UNGRADED = {
  impossible: 'the puzzle was already impossible',
  unknown: 'the solver gave up here',
};

const signed = (value: number): string => `${value > 0 ? '+' : ''}${value}`;

function entryOf(size: Size, finding: Finding): Entry {
  const move = makeAction(size, finding.move);
  if (!isGraded(finding)) {
    const reason = finding.because ? UNGRADED[finding.because] : 'is no swap';
    return { move, best: move, loss: 0, grade: finding.grade, luck: 0, reason };
  }
  const { loss, grade, luck, fewest } = finding;
  const [best, reason] = [makeAction(size, finding.best), describeReason(finding.reason)];
  return { move, best, loss, grade, luck, reason, ...(fewest && { fewest: fewest.after }) };
}

const HEADING = '   #  move     grade        loss    luck  better\n';

function rowOf(number: number, { move, best, loss, grade, luck, reason }: Entry): string {
  const cells = [
    String(number).padStart(4),
    move.padEnd(7),
    grade.padEnd(10),
    String(loss).padStart(5),
    signed(luck).padStart(6),
    loss > 0 ? `${best} ${reason}` : '',
  ];
  return `${cells.join('  ').trimEnd()}\n`;
}

const PUZZLE_HEADING = '   #  move     grade       verdict\n';

function puzzleRowOf(number: number, size: Size, finding: Finding): string {
  const { move, best, loss, grade, reason } = entryOf(size, finding);
  const verdict = isGraded(finding) ? describeEffect(finding) : reason;
  const better = loss > 0 ? `; ${best} ${reason}` : '';
  return `${String(number).padStart(4)}  ${move.padEnd(7)}  ${grade.padEnd(10)}  ${verdict}${better}\n`;
}

export const review: Command = {
  usage: 'review GAME [--json] [--jobs N]',
  summary: 'Give the coach’s verdict on each move of a game',
  options: {
    json: [null, 'One line of JSON'],
    jobs: ['N', 'How many threads (default: one for each core)'],
  },
  async run(args) {
    const { options, positionals } = args;
    if (positionals.length !== 1)
      throw new UsageError('review needs one game: a file, a link, or -');
    const jobs = wholeOption(args, 'jobs', 1, 256) ?? availableParallelism();
    const [source] = positionals;
    const record = await loadGame(source).catch((error) => {
      throw placed({ source: labelOf(source) }, error);
    });

    const { setup } = record;
    const played = actionsOf(mainLine(record));
    const isPuzzle = setup.level?.puzzle;
    if (!options.json) {
      const heading = isPuzzle ? PUZZLE_HEADING : HEADING;
      await print(played.length > 0 ? heading : 'This game has no moves to review.\n');
      if (played.length === 0) return EXIT.fine;
    }

    const showProgress = progressBar(played.length, 'moves');
    const verdicts: Finding[] = [];
    const shares = shareOut(setup, played, 0, jobs);
    const collect = inOrder(shares, (verdict) => {
      const number = verdicts.push(verdict);
      wipeProgress();
      if (!options.json)
        void print(
          isPuzzle
            ? puzzleRowOf(number, setup.rules, verdict)
            : rowOf(number, entryOf(setup.rules, verdict)),
        );
      showProgress(number);
    });
    const script = new URL(/* @vite-ignore */ './review-worker.js', import.meta.url);
    await inThreads(script, shares, collect);

    const totals = sumUp(verdicts);
    const moves = verdicts.map((verdict) => entryOf(setup.rules, verdict));
    await print(
      options.json
        ? `${JSON.stringify({ ...totals, moves })}\n`
        : isPuzzle
          ? `\n${summarisePuzzle(verdicts)}.\n`
          : `\naccuracy ${totals.accuracy === null ? 'unknown' : `${totals.accuracy}%`}, ${totals.loss} expected points given up, luck ${signed(totals.luck)}\n`,
    );
    return EXIT.fine;
  },
};
