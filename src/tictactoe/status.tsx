import type { JSX } from 'preact';
import { makeCell } from '../rules/notation';
import { Button } from '../ui/widgets/button';
import type { Match } from './match';
import { markOfTurn, resultOf } from './rules';
import { OPPONENTS, type Opponent, saved } from './saved';
import { boardOf, computerIsDue, type Series, tallyOf } from './series';

export const SIZE = { rows: 3, cols: 3 };

const OPPONENT_NAMES: Record<Opponent, string> = {
  human: 'Two players',
  moderate: 'Moderate',
  hard: 'Hard',
};

function describe(series: Series, tossing: boolean): [headline: string, detail: string] {
  if (tossing) return ['Tossing a coin…', 'It shows your mark'];
  const { computer, shown } = series;
  const board = boardOf(series);
  const result = resultOf(board);
  if (result?.winner) {
    const line = result.lines[0].map((square) => makeCell(SIZE, square)).join(', ');
    const headline = !computer
      ? `${result.winner} wins!`
      : result.winner === computer
        ? 'The computer wins'
        : 'You win!';
    return [headline, `${result.winner} has ${line}`];
  }
  if (result) return ['It’s a draw', 'No line of three'];

  const mark = markOfTurn(shown);
  const last =
    shown > 0
      ? `${markOfTurn(shown - 1)} took ${makeCell(SIZE, board[shown - 1])}`
      : 'X goes first';
  if (!computer) return [`${mark}’s turn`, last];
  if (mark !== computer) return [`Your turn, as ${mark}`, last];
  return ['Computer’s turn', computerIsDue(series) ? `${mark} is thinking…` : last];
}

/** Whose turn it is, the tally, and the choice of opponent. */
export function Status({
  match,
  onFace,
}: {
  match: Match;
  onFace: (opponent: Opponent) => void;
}): JSX.Element {
  const series = match.series.value;
  const board = boardOf(series);
  const [headline, detail] = describe(series, match.tossing.value);
  const result = resultOf(board);
  const mark = match.tossing.value ? null : result ? result.winner : markOfTurn(board.length);
  const sides = series.computer ? ['You', 'Computer', 'Draws'] : ['X', 'O', 'Draws'];

  return (
    <div class="card hash-status">
      <p role="status" aria-label="Game" data-mark={mark}>
        <strong>{headline}</strong> <span class="label">{detail}</span>
      </p>
      <dl aria-label="Tally">
        {tallyOf(series).map((count, side) => (
          <div key={side}>
            <dt class="label">{sides[side]}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <fieldset aria-label="Opponent">
        {OPPONENTS.map((opponent) => (
          <Button
            key={opponent}
            look="quiet"
            label={OPPONENT_NAMES[opponent]}
            pressed={opponent === saved.value.opponent}
            onClick={() => onFace(opponent)}
          />
        ))}
      </fieldset>
    </div>
  );
}
