import { RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { Button } from '../page/widgets/button';
import { type Bout, boardOf, computerIsDue } from './bout';
import type { Match } from './match';
import { OPPONENTS, type Opponent } from './rivalry';
import { markOfTurn, resultOf } from './rules';

export const SIZE = { rows: 3, cols: 3 };

const SQUARE_NAMES = [
  'top left',
  'the top',
  'top right',
  'the left',
  'the centre',
  'the right',
  'bottom left',
  'the bottom',
  'bottom right',
];

/** By its first two squares. */
function lineName(first: number, second: number): string {
  if (second - first === 1) return `in the ${['top', 'middle', 'bottom'][first / 3]} row`;
  return second - first === 3
    ? `in the ${['left', 'middle', 'right'][first]} column`
    : 'on the diagonal';
}

const OPPONENT_NAMES: Record<Opponent, string> = {
  human: 'Two players',
  moderate: 'Moderate',
  hard: 'Hard',
};

export function describe(bout: Bout, tossing: boolean): [headline: string, detail: string] {
  if (tossing) return ['Tossing a coin…', 'It shows your mark'];
  const { computer, shown } = bout;
  const board = boardOf(bout);
  const result = resultOf(board);
  if (result?.winner) {
    const [first, second] = result.lines[0];
    const headline = !computer
      ? `${result.winner} wins!`
      : result.winner === computer
        ? 'The computer wins'
        : 'You win!';
    return [headline, `Three ${lineName(first, second)}`];
  }
  if (result) return ['It’s a draw', 'No line of three'];

  const mark = markOfTurn(shown);
  const last =
    shown > 0 ? `${markOfTurn(shown - 1)} took ${SQUARE_NAMES[board[shown - 1]]}` : 'X goes first';
  if (resultOf(bout.moves)) return [`Looking back: ${mark}’s turn`, last];
  if (!computer) return [`${mark}’s turn`, last];
  if (mark !== computer) return [`Your turn, as ${mark}`, last];
  return ['Computer’s turn', computerIsDue(bout) ? `${mark} is thinking…` : last];
}

/** Whose turn it is, the tally, and the choice of opponent. */
export function Status({ match }: { match: Match }): JSX.Element {
  const bout = match.bout.value;
  const board = boardOf(bout);
  const [headline, detail] = describe(bout, match.tossing.value);
  const result = resultOf(board);
  const mark = match.tossing.value ? null : result ? result.winner : markOfTurn(board.length);
  const sides = bout.computer ? ['You', 'Computer', 'Draws'] : ['X', 'O', 'Draws'];

  return (
    <div class="card hash-status">
      <p role="status" aria-label="Game" data-mark={mark}>
        <strong>{headline}</strong> <span class="label">{detail}</span>
      </p>
      <dl aria-label="Tally">
        {match.tally.value.map((count, side) => (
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
            pressed={opponent === match.opponent.value}
            onClick={() => match.face(opponent)}
          />
        ))}
        <Button
          look="quiet"
          iconOnly
          icon={RotateCcw}
          label="Reset the tally"
          disabled={match.tally.value.every((count) => count === 0)}
          onClick={() => match.resetTally()}
        />
      </fieldset>
    </div>
  );
}
