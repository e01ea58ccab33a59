import { Undo2 } from 'lucide';
import type { JSX } from 'preact';
import type { BoardState } from '../../game/board-state';
import { describeEvent } from '../../game/event-rules';
import { inEnglish } from '../../language/language';
import { statusWord } from '../../page/status-words';
import { Button } from '../../page/widgets/button';
import type { Moment } from '../../replay/steps';
import type { TabProps } from '../panel';
import { countOf } from '../wording';

function describeStep(moment: Moment | undefined): string {
  if (!moment) return 'the move is over';
  const [event] = moment.events;
  return `${moment.system}: ${event ? describeEvent(event) : 'no event'}`;
}

const describeEnd = ({ score, wanted, ending }: BoardState): string =>
  [
    countOf(score, 'point'),
    ...Object.entries(wanted).map(([goal, left]) => `${left} ${goal} to go`),
    ...(ending ? [inEnglish(() => statusWord(ending.status)).toLowerCase()] : []),
  ].join(', ');

/** The edits so far, and where this move parts from the real game's. */
export function WhatIfCard({ inspection }: TabProps): JSX.Element | null {
  const whatIfs = inspection.whatIfs.value;
  const comparison = inspection.comparison.value;
  if (!comparison) return null;
  const { parting, ends } = comparison;
  return (
    <article class="what-if" aria-label="What-if">
      <header>
        <ol>
          {whatIfs.map(({ words, ply, offset }, index) => (
            <li key={index}>
              Move {ply}, step {offset}: you {words}.
            </li>
          ))}
        </ol>
        <Button
          look="quiet"
          iconOnly
          icon={Undo2}
          label="Undo the last edit"
          onClick={() => inspection.setWhatIfs(whatIfs.slice(0, -1))}
        />
      </header>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">Real game</th>
            <th scope="col">What-if</th>
          </tr>
        </thead>
        <tbody>
          {parting && (
            <tr>
              <th scope="row">
                <Button
                  look="quiet"
                  label="First difference"
                  onClick={() => inspection.act((stepper) => stepper.seek(parting.index))}
                />
              </th>
              <td>{describeStep(parting.real)}</td>
              <td>{describeStep(parting.here)}</td>
            </tr>
          )}
          <tr>
            <th scope="row">This move ends</th>
            <td>{describeEnd(ends.real)}</td>
            <td>{describeEnd(ends.here)}</td>
          </tr>
        </tbody>
      </table>
      <p class="label">
        {!parting && 'In this move both report the same events. '}Cells that differ are framed on
        the board.
      </p>
    </article>
  );
}
