import { FlaskConical } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gridOfState } from '../game/board-state';
import { legendOf, makeBoard, makeLayout, parseBoard, parseLayout } from '../game/board-text';
import { makeSquare } from '../game/cell-names';
import { Clearable } from '../game/components';
import type { Piece } from '../game/grid';
import { cellAt, type Grid } from '../game/grid';
import { KINDS, NO_KIND } from '../game/kinds';
import type { Mechanic } from '../game/mechanic';
import { MECHANICS } from '../game/mechanics';
import { makePiece, pieceHas, recipeOf, signOf, variantsOf } from '../game/notation';
import type { Part } from '../game/parts';
import { Refusal } from '../game/refusal';
import { Button } from '../page/widgets/button';
import { Select } from '../page/widgets/fields';
import { asSentence } from '../page/words';
import { createSandbox, sandboxSetup } from '../replay/sandbox';
import type { TabProps } from './panel';
import { TestCase } from './test-case';

const KIND_OPTIONS = KINDS.map(
  ({ colour, shape }, index) => [index + 1, `${colour} ${shape}`] as const,
);
/** The first is none. */
const SPECIALS = [
  null,
  ...MECHANICS.flatMap(({ part, special }) => (special ? variantsOf(part) : [])),
];
const SPECIAL_OPTIONS = SPECIALS.map(
  (each, index) => [index, each?.part.name(each.value) ?? 'plain'] as const,
);

/** What the signs of some mechanics stand for. */
const legendFor = (mechanics: readonly Mechanic[]): string =>
  mechanics.map(({ name, part }) => `${legendOf(part, ' ')} ${name}`).join(', ');

const ofRole = (...roles: Part['role'][]): Mechanic[] =>
  MECHANICS.filter(({ part }) => roles.includes(part.role));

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

function PieceEditor({
  name,
  piece,
  onApply,
}: {
  name: string;
  piece: Piece;
  onApply: (piece: Piece) => void;
}): JSX.Element {
  const recipe = recipeOf(piece);
  const [kind, setKind] = useState(recipe.kind || 1);
  const [special, setSpecial] = useState(
    Math.max(
      0,
      SPECIALS.findIndex((each) => each && recipe.variants.map(signOf).includes(signOf(each))),
    ),
  );
  const chosen = SPECIALS[special];
  const hasKind = chosen?.part.role !== 'body';
  const attachments = recipe.variants.filter(({ part }) => part.role === 'attachment');
  const edited = makePiece({
    kind: hasKind ? kind : NO_KIND,
    variants: chosen ? [chosen] : attachments,
  });
  return (
    <fieldset class="switches">
      <legend>The taffy on {name}</legend>
      {hasKind && <Select label="Kind" options={KIND_OPTIONS} value={kind} onChange={setKind} />}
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
  const frame = inspection.frame.value;
  const { boardState } = frame;
  const { level } = stepper.cursor.record.setup;
  const current = (
    level ? makeLayout(gridOfState(boardState)) : makeBoard(gridOfState(boardState)).map(aligned)
  ).join('\n');
  const [draft, setDraft] = useState({ of: current, text: current });
  const [fault, setFault] = useState('');
  const text = draft.of === current ? draft.text : current;
  const chosen = boardState.pieces.get(inspection.selected.value ?? 0);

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
      setFault(
        asSentence(
          `not changed: ${error.code === 'holdsRun' ? `the board would hold a run at ${error.place.cells?.join(', ')}` : error.message}`,
        ),
      );
    }
  }

  function change(row: number, col: number, piece: Piece): void {
    const grid = gridOfState(boardState);
    const pieces = grid.pieces.with(cellAt(grid, row, col), piece);
    enterSandbox(() => ({ ...grid, pieces, ground: level ? grid.ground : undefined }));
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
      {!stepper.midMove && chosen && pieceHas(chosen.piece, Clearable) && (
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
          <p class="label">{describeSigns(level !== null)}</p>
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
