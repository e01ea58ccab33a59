import { FlaskConical } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gridOfState } from '../game/board-state';
import { legendOf, makeBoard, makeLayout, parseBoard, parseLayout } from '../game/board-text';
import type { Grid } from '../game/grid';
import type { Mechanic } from '../game/mechanic';
import { MECHANICS } from '../game/mechanics';
import type { Part } from '../game/parts';
import { Refusal } from '../game/refusal';
import { inEnglish } from '../language/language';
import { Button } from '../page/widgets/button';
import { createSandbox, sandboxSetup } from '../replay/sandbox';
import type { TabProps } from './panel';
import { asSentence } from './wording';

/** What the signs of some mechanics stand for. */
const legendFor = (mechanics: readonly Mechanic[]): string =>
  mechanics
    .flatMap(({ name, part }) =>
      part ? `${inEnglish(() => legendOf(part)).join(' ')} ${name}` : [],
    )
    .join(', ');

const ofRole = (...roles: Part['role'][]): Mechanic[] =>
  MECHANICS.filter(({ part }) => part && roles.includes(part.role));

function describeSigns(isLevel: boolean): string {
  const alone = legendFor(ofRole('body').filter(({ special }) => special || isLevel));
  const taffies = `R O Y G B P are the kinds. After one: ${legendFor(ofRole('mark'))}. Alone: ${alone}`;
  if (!isLevel) return `${taffies}.`;
  return `${taffies}, _ hole, 0 gap. At the end, in this order: ${legendFor([...ofRole('attachment'), ...ofRole('ground')])}.`;
}

const aligned = (row: string): string => row.replace(/\S+ /g, (piece) => piece.padEnd(3));

/** Rows on lines of their own, bare or as they stand in a game file. */
const rowsIn = (text: string): string[] =>
  text.match(/"[^"]*"(?!\s*:)/g)?.map((row) => row.slice(1, -1)) ??
  text.split(/[\n/]/).filter((row) => row.trim());

/** Starts a separate, stored game from a board that is typed. */
export function SandboxForm({ inspection }: TabProps): JSX.Element {
  const { stepper } = inspection;
  const frame = inspection.frame.value;
  const { boardState } = frame;
  const { level } = stepper.cursor.record.setup;
  const current = (
    level ? makeLayout(gridOfState(boardState)) : makeBoard(gridOfState(boardState)).map(aligned)
  ).join('\n');
  const [draft, setDraft] = useState({ of: current, text: current });
  const text = draft.of === current ? draft.text : current;

  function enterSandbox(makeGrid: () => Grid): void {
    try {
      const setup = sandboxSetup(
        stepper.cursor.record.setup,
        inspection.worldOf(frame),
        makeGrid(),
      );
      // The move that was waiting here waits there too, if the edit has left it legal.
      const waiting = stepper.index === 0 ? stepper.action : null;
      inspection.board.playSandbox(createSandbox(setup, waiting));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const cause =
        error.code === 'holdsRun'
          ? `the board would hold a run at ${error.place.cells?.join(', ')}`
          : error.message;
      inspection.notice.value = asSentence(`not changed: ${cause}`);
    }
  }

  if (stepper.midMove) return <p class="label">A new game can start between moves only.</p>;
  return (
    <>
      <textarea
        class="field"
        aria-label="Rows of taffies"
        rows={boardState.rows}
        spellcheck={false}
        autocapitalize="characters"
        value={text}
        onInput={(event) => setDraft({ of: current, text: event.currentTarget.value })}
      />
      <p class="label">{describeSigns(level !== null)}</p>
      <Button
        look="quiet"
        icon={FlaskConical}
        label="Use this board"
        onClick={() => enterSandbox(() => (level ? parseLayout : parseBoard)(rowsIn(text)))}
      />
    </>
  );
}
