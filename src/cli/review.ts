import { sumUp, type Verdict } from '../bot/grading';
import { describeReason } from '../bot/reason-words';
import { reviewGame } from '../bot/review';
import { makeMove } from '../game/cell-names';
import { placed } from '../game/refusal';
import { actionsOf } from '../replay/from-actions';
import { mainLine } from '../replay/record';
import { type Command, EXIT, print, UsageError } from './command';
import { labelOf, loadGame } from './load-game';
import { progressBar } from './progress';

const signed = (value: number): string => `${value > 0 ? '+' : ''}${value}`;

export const review: Command = {
  usage: 'review GAME [--json]',
  summary: 'Give the coach’s verdict on each move of a game',
  options: { json: [null, 'One line of JSON'] },
  async run({ options, positionals }) {
    if (positionals.length !== 1)
      throw new UsageError('review needs one game: a file, a link, or -');
    const [source] = positionals;
    const record = await loadGame(source).catch((error) => {
      throw placed({ source: labelOf(source) }, error);
    });

    const played = actionsOf(mainLine(record));
    const showProgress = progressBar(played.length, 'moves');
    const verdicts: Verdict[] = [];
    for (const verdict of reviewGame(record.setup, played)) showProgress(verdicts.push(verdict));

    const { rules } = record.setup;
    const moves = verdicts.map(({ move, best, loss, grade, luck, reason }) => ({
      move: makeMove(rules, move),
      best: makeMove(rules, best),
      loss,
      grade,
      luck,
      reason: describeReason(reason),
    }));
    const totals = sumUp(verdicts);
    if (options.json) {
      await print(`${JSON.stringify({ ...totals, moves })}\n`);
      return EXIT.fine;
    }

    const rows = moves.map(({ move, best, loss, grade, luck, reason }, index) => {
      const advice = loss > 0 ? `${best} ${reason}` : '';
      return [
        String(index + 1).padStart(4),
        move.padEnd(7),
        grade.padEnd(10),
        String(loss).padStart(5),
        signed(luck).padStart(6),
        advice,
      ];
    });
    const table = [['   #', 'move   ', 'grade     ', ' loss', '  luck', 'better'], ...rows].map(
      (row) => row.join('  ').trimEnd(),
    );
    const summary = `accuracy ${totals.accuracy}%, ${totals.loss} expected points given up, luck ${signed(totals.luck)}`;
    await print(
      moves.length > 0
        ? `${table.join('\n')}\n\n${summary}\n`
        : 'This game has no moves to review.\n',
    );
    return EXIT.fine;
  },
};
