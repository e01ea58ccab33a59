import { RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { makeCell } from '../game/cell-names';
import { formatNumber } from '../language/format';
import type { Words } from '../language/language';
import { Button } from '../page/widgets/button';
import { type Bout, boardOf, computerIsDue } from './bout';
import type { Match } from './match';
import { t } from './messages/tictactoe';
import { OPPONENTS, type Opponent } from './rivalry';
import { markOfTurn, resultOf } from './rules';

export const SIZE = { rows: 3, cols: 3 };

/** By its first two squares. */
function lineOf(first: number, second: number): string {
  if (second - first === 1) return `row${first / 3 + 1}`;
  return second - first === 3 ? `column${first + 1}` : 'diagonal';
}

const OPPONENT_NAMES: Record<Opponent, Words> = {
  human: t.human,
  moderate: t.moderate,
  hard: t.hard,
};

export function describe(bout: Bout, tossing: boolean): [headline: string, detail: string] {
  if (tossing) return [t.tossing(), t.tossDecides()];
  const { computer, shown } = bout;
  const board = boardOf(bout);
  const result = resultOf(board);
  if (result?.winner) {
    const [first, second] = result.lines[0];
    const headline = !computer
      ? t.markWins({ mark: result.winner })
      : result.winner === computer
        ? t.computerWins()
        : t.youWin();
    return [headline, t.three({ line: lineOf(first, second) })];
  }
  if (result) return [t.draw(), t.noLine()];

  const mark = markOfTurn(shown);
  const last =
    shown > 0
      ? t.took({ mark: markOfTurn(shown - 1), square: makeCell(SIZE, board[shown - 1]) })
      : t.first();
  if (resultOf(bout.moves)) return [t.lookingBack({ mark }), last];
  if (!computer) return [t.marksTurn({ mark }), last];
  if (mark !== computer) return [t.yourTurn({ mark }), last];
  return [t.computersTurn(), computerIsDue(bout) ? t.thinking({ mark }) : last];
}

/** Whose turn it is, the tally, and the choice of opponent. */
export function Status({ match }: { match: Match }): JSX.Element {
  const bout = match.bout.value;
  const board = boardOf(bout);
  const [headline, detail] = describe(bout, match.tossing.value);
  const result = resultOf(board);
  const mark = match.tossing.value ? null : result ? result.winner : markOfTurn(board.length);
  const sides = bout.computer ? [t.you(), t.computer(), t.draws()] : ['X', 'O', t.draws()];

  return (
    <div class="card hash-status">
      <p role="status" aria-label={t.game()} data-mark={mark}>
        <strong>{headline}</strong> <span class="label">{detail}</span>
      </p>
      <dl aria-label={t.tally()}>
        {match.tally.value.map((count, side) => (
          <div key={side}>
            <dt class="label">{sides[side]}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      <fieldset aria-label={t.opponent()}>
        {OPPONENTS.map((opponent) => (
          <Button
            key={opponent}
            look="quiet"
            label={OPPONENT_NAMES[opponent]()}
            pressed={opponent === match.opponent.value}
            onClick={() => match.face(opponent)}
          />
        ))}
        <Button
          look="quiet"
          iconOnly
          icon={RotateCcw}
          label={t.reset()}
          disabled={match.tally.value.every((count) => count === 0)}
          onClick={() => match.resetTally()}
        />
      </fieldset>
    </div>
  );
}
