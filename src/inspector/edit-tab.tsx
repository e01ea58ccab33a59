import { FlaskConical } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gridOf } from '../ecs/board-state';
import { Button } from '../page/widgets/button';
import { Select } from '../page/widgets/fields';
import { asSentence } from '../page/words';
import { createSandbox, sandboxSetup } from '../replay/sandbox';
import { cellAt, type Grid } from '../rules/grid';
import { makeLayout, parseLayout } from '../rules/layout';
import { makeBoard, makeSquare, parseBoard } from '../rules/notation';
import {
  isFreeTaffy,
  KINDS,
  kindOf,
  type Piece,
  pieceOf,
  RAINBOW,
  RAINBOW_PIECE,
  SPECIAL_NAMES,
  specialOf,
} from '../rules/piece';
import { Refusal } from '../rules/refusal';
import type { TabProps } from './panel';
import { TestCase } from './test-case';

const KIND_OPTIONS = KINDS.map(
  ({ colour, shape }, index) => [index + 1, `${colour} ${shape}`] as const,
);
const SPECIAL_OPTIONS = SPECIAL_NAMES.map((name, special) => [special, name] as const);

const aligned = (row: string): string => row.replace(/\S+ /g, (piece) => piece.padEnd(3));

/** Rows on lines of their own, bare or as they stand in a game file. */
const rowsIn = (text: string): string[] =>
  text.match(/"[^"]*"(?!\s*:)/g)?.map((row) => row.slice(1, -1)) ??
  text.split(/[\n/]/).filter((row) => row.trim());

function PieceEditor({
  name,
  piece,
  onApply,
}: {
  name: string;
  piece: Piece;
  onApply: (piece: Piece) => void;
}): JSX.Element {
  const [kind, setKind] = useState(kindOf(piece) || 1);
  const [special, setSpecial] = useState(specialOf(piece));
  const edited = special === RAINBOW ? RAINBOW_PIECE : pieceOf(kind, special);
  return (
    <fieldset class="switches">
      <legend>The taffy on {name}</legend>
      {special !== RAINBOW && (
        <Select label="Kind" options={KIND_OPTIONS} value={kind} onChange={setKind} />
      )}
      <Select label="Special" options={SPECIAL_OPTIONS} value={special} onChange={setSpecial} />
      <Button
        look="main"
        label="Change taffy"
        disabled={edited === piece}
        onClick={() => onApply(edited)}
      />
    </fieldset>
  );
}

export function EditTab({ inspection }: TabProps): JSX.Element {
  const { stepper } = inspection;
  const { boardState, snapshot } = inspection.frame.value;
  const { level } = stepper.cursor.record.setup;
  const current = (
    level ? makeLayout(gridOf(boardState)) : makeBoard(gridOf(boardState)).map(aligned)
  ).join('\n');
  const [draft, setDraft] = useState({ of: current, text: current });
  const [fault, setFault] = useState('');
  const text = draft.of === current ? draft.text : current;
  const chosen = boardState.taffies.get(inspection.selected.value ?? 0);

  function enterSandbox(makeGrid: () => Grid): void {
    try {
      const setup = sandboxSetup(stepper.cursor.record.setup, snapshot.state, makeGrid());
      // The move that was waiting here waits there too, if the edit has left it legal.
      const waiting = stepper.index === 0 ? stepper.move : null;
      inspection.board.playSandbox(createSandbox(setup, waiting));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFault(asSentence(`not changed: ${error.message.replace('already holds', 'would hold')}`));
    }
  }

  function change(row: number, col: number, piece: Piece): void {
    const grid = gridOf(boardState);
    grid.pieces[cellAt(grid, row, col)] = piece;
    enterSandbox(() => grid);
  }

  return (
    <>
      <p class="inspector-primer">
        {stepper.midMove
          ? 'The board can be edited between moves. Continue, or step back to the start of this one.'
          : `An edit starts a separate sandbox game, and this one stays as it is.${chosen ? '' : ' Click a taffy to change it.'}`}
      </p>
      {fault && (
        <p class="inspector-fault" role="alert">
          {fault}
        </p>
      )}
      {!stepper.midMove && chosen && isFreeTaffy(chosen.piece) && (
        <PieceEditor
          key={chosen}
          name={makeSquare(chosen.row, chosen.col)}
          piece={chosen.piece}
          onApply={(piece) => change(chosen.row, chosen.col, piece)}
        />
      )}
      {!stepper.midMove && (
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
          <p class="label">
            R O Y G B P are the kinds. After one, - or | is striped and + is wrapped. * is a
            rainbow.
            {level &&
              ' _ is a hole, 0 a gap, 1 2 3 brittle, F fudge, C a cherry. Add & for a tangle, then ~ or = for syrup.'}
          </p>
          <Button
            look="quiet"
            icon={FlaskConical}
            label="Use this board"
            onClick={() => enterSandbox(() => (level ? parseLayout : parseBoard)(rowsIn(text)))}
          />
        </>
      )}
      <TestCase inspection={inspection} />
    </>
  );
}
