import { expect, test } from 'vitest';

import { beats, rankedResultOf } from '../../src/replay/ranking';

import { pickMove, sessionOf } from './helpers';

function playOut(file, moves = 500) {
  const session = sessionOf({ seed: 7, ...file });
  while (!session.ending && session.node.ply < moves) session.play(pickMove(session.world, 0));
  return session;
}

test('Classic with a target is ranked by fewest moves, everything else by score', () => {
  const [classic, rush] = [playOut({ mode: 'classic' }), playOut({ mode: 'rush' })];
  expect(rankedResultOf(classic.record)).toEqual({
    league: 'classic-2000',
    figure: classic.node.ply,
    assisted: false,
  });
  expect(rankedResultOf(rush.record)).toEqual({
    league: 'rush',
    figure: rush.node.score,
    assisted: false,
  });
  expect([
    beats('classic-2000', 30, 31),
    beats('classic-endless', 30, 31),
    beats('rush', 31, 31),
  ]).toEqual([true, false, false]);
});

test('an undo or a hint puts the result among the assisted', () => {
  for (const help of [(session) => session.undo(), (session) => session.noteHelp('hint')]) {
    const session = playOut({ mode: 'zen' }, 3);
    help(session);
    expect(rankedResultOf(session.record)).toBeNull();
    session.finish();
    expect(rankedResultOf(session.record)).toMatchObject({ league: 'zen', assisted: true });
  }
});

test.each([
  { mode: 'rush', origin: 'sandbox' },
  { mode: 'rush', rules: { kinds: 5 } },
  { mode: 'classic', rules: { target: 30 } },
  { mode: 'rush', refill: ['RRR', '', '', '', '', '', '', ''] },
])('%j is not ranked', (file) => {
  const session = playOut(file);
  expect(session.ending).not.toBeNull();
  expect(rankedResultOf(session.record)).toBeNull();
});
