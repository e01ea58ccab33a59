import { expect, test } from 'vitest';
import { readGameFile } from '../../src/replay/formats/read-file';
import { reportPosition } from '../../src/replay/report';
import cases from '../fixtures/cases.json';

test.each(cases)('$name', ({ game, expected }) => {
  const record = readGameFile(game);
  const { status, score, board, legalMoves } = reportPosition(record, record.position);
  expect({
    status,
    score,
    board,
    legalMoves: legalMoves.toSorted(),
    waves: record.position.summary.waves,
  }).toEqual({ ...expected, legalMoves: expected.legalMoves.toSorted() });
});
