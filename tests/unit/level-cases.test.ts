import { describe, expect, test } from 'vitest';
import { eventsOfType } from '../../src/game/events';
import { starsFor } from '../../src/game/scoring';
import { readGameFile } from '../../src/replay/formats/read-file';
import { playLevel as play } from './helpers';

describe('a hole', () => {
  test('breaks a run, and cannot be swapped', () => {
    expect(() => play('R R _ Y/G B O R/G Y G P/B G O Y', 'd2-d1')).toThrow('makes no match');
    expect(() => play('R R _ Y/G B O R/G Y G P/B G O Y', 'b1-c1')).toThrow('cannot move c1 (hole)');
  });

  test('lets taffies fall through', () => {
    const game = play('B G Y/_ O _/R R P/G Y R', 'c4-c3', { refill: 'O/P/B' });
    expect(game.board).toBe('O P B/_ G _/B O Y/G Y P');
  });

  test('lets a blast pass over, and scores nothing', () => {
    const game = play('R- R Y _ G/B O R _ P/G Y B _ O', 'c2-c1');
    expect([game.told('clear'), game.points]).toEqual(['a1 b1 c1 e1', 30 + 20]);
  });
});

describe('syrup', () => {
  test('loses one layer under each cleared taffy, and none elsewhere', () => {
    const game = play('R~ R= Y/G~ B R/B Y G', 'c2-c1', {
      refill: 'O/P/O',
      goals: { syrup: 'all' },
    });
    expect([game.board, game.wanted]).toEqual(['O P~ O/G~ B Y/B Y G', { syrup: 2 }]);
  });

  test('loses one layer where two blasts cross', () => {
    expect(play('G B= Y/R-= P|= O~/Y~ G B', 'a2-b2').told('wipe')).toBe('b1>~ a2>~ b2>~ c2>.');
  });

  test('is wiped under a rainbow’s victims, and under a new special', () => {
    expect(play('*~ G Y/B O~ G=/G~ Y B', 'a1-b1').told('wipe')).toBe('a1>. c2>~ a3>.');
    expect(play('R R Y~ R/G B R O/B Y G P', 'c2-c1').told('wipe')).toBe('c1>.');
  });

  test('is safe under a blocker or a tangle', () => {
    const game = play('R- R Y 1~/G B R O/B Y G P', 'c2-c1');
    expect([game.told('wipe'), game.told('crack')]).toEqual(['', 'd1>.']);
    expect(play('R&~ R Y/G B R/B Y G', 'c2-c1').told('wipe')).toBe('');
  });
});

describe('brittle', () => {
  test('takes a hit from a group beside it, and none from one at its corner', () => {
    const game = play('R R Y 3/1 2 R 1/B Y G O', 'c2-c1', { goals: { brittle: 'all' } });
    expect([game.told('crack'), game.points]).toEqual(['d1>2 a2>. b2>1', 30]);
    expect(eventsOfType(game.events, 'collect')[0]).toMatchObject({ cells: ['a2'], wanted: 3 });
  });

  test('takes one hit a wave, however much reaches it', () => {
    expect(play('R R+ Y/G 3 R/B Y G', 'c2-c1').told('crack')).toBe('b2>2');
  });

  test('does not stop a blast, and is not hit by one beside it', () => {
    const game = play('R- R Y 2 G/B O R Y 1/G Y B P O', 'c2-c1');
    expect([game.told('crack'), game.told('clear')]).toEqual(['d1>1', 'a1 b1 c1 e1']);
  });

  test.each([
    ['R- G|', 'c1>1 b2>1'],
    ['R- G+', 'c1>1 b2>1 d2>1 a3>1 c3>1'],
    ['R+ G+', 'c1>1 b2>1 d2>1 a3>1 c3>1'],
    ['* *', 'c1>1 b2>1 d2>1 a3>1 c3>1 e4>1'],
    ['* G', ''],
  ])('under the combo %s', (pair, cracked) => {
    const game = play(`${pair} 2 O P/B 2 Y 2 O/2 Y 2 B P/O P B Y 2`, 'a1-b1');
    expect(game.told('crack')).toBe(cracked);
  });

  test('never falls, and the gap under it is filled by a slide', () => {
    const game = play('B G Y/O 2 P/R R Y/G B R', 'c4-c3', { refill: 'PY//O' });
    expect([game.told('slide', game.events), game.board]).toEqual([
      'a2-b3',
      'Y G O/P 1 Y/O B P/G B Y',
    ]);
  });

  test('leaves a cell empty that nothing can reach', () => {
    const game = play('G B G Y/3 3 3 3/R R Y O/B G R B', 'c4-c3');
    expect(game.board).toBe('G B G Y/2 2 2 3/. . . O/B G Y B');
  });
});

describe('a tangle', () => {
  test('cannot be swapped, not even with a rainbow', () => {
    expect(() => play('R R Y/G B R&/* Y G', 'c2-c1')).toThrow(
      'cannot move c2 (red heart, tangled)',
    );
    expect(() => play('* R& Y/G B O/B Y G', 'a1-b1')).toThrow('cannot move b1');
  });

  test('is freed by a match, which scores in full but does not collect it', () => {
    const game = play('R& R Y/G B R/B Y G', 'c2-c1', { refill: '/P/O', goals: { red: 5 } });
    expect([game.board, game.score, game.wanted]).toEqual(['R P O/G B Y/B Y G', 30, { red: 3 }]);
  });

  test('is freed by a blast, for no points, and a special in it does not fire', () => {
    const game = play('R- R Y G+&/B O R P/G Y B O', 'c2-c1');
    expect([game.told('untie'), game.told('clear'), game.points]).toEqual([
      'd1>G+',
      'a1 b1 c1',
      30,
    ]);
  });

  test('is freed by a rainbow combo, and not turned into a special', () => {
    const game = play('* G| Y/B O P/Y B G&', 'a1-b1');
    expect([game.told('untie'), game.told('transform')]).toEqual(['c3>G', '']);
  });

  test('holds up the taffies above it', () => {
    const game = play('B G Y/O& P O/R R Y/G B R', 'c4-c3');
    expect(eventsOfType(game.events, 'fall')[0].taffies.map(({ from }) => from)).toEqual([
      'b2',
      'b1',
      'c2',
      'c1',
    ]);
  });

  test('gives way when a special would be made on its cell', () => {
    const game = play('B Y G O/R& R Y R/G B R P/O G B Y', 'c3-c2');
    expect(eventsOfType(game.events, 'craft')[0].taffies).toMatchObject([
      { cell: 'c2', piece: 'R|' },
    ]);
    const later = play('G& B B Y/O Y R B/Y P O R', 'd2-d1', { refill: '/G/G/G' });
    expect(eventsOfType(later.events, 'craft')[0].taffies).toMatchObject([
      { cell: 'b1', piece: 'G|' },
    ]);
  });
});

describe('fudge', () => {
  test('goes with one hit, and then none spreads', () => {
    const game = play('R R Y O/F B R G/B Y G P/O G B F', 'c2-c1');
    expect([game.told('crack'), game.told('spread', game.events)]).toEqual(['a2>.', '']);
  });

  test('swallows one plain neighbour after a move that removed none', () => {
    const game = play('R R Y O/G B R G|/B Y G& F/O G B P', 'c2-c1', { refill: 'O/P/B/' });
    expect(game.board).toBe('O P B O/G B Y G|/B Y G& F/O G B F');
  });

  test('cannot swallow a special, a tangle or a cherry', () => {
    const game = play('R R Y O/G B R C/B Y G& F/O G B P+', 'c2-c1', { refill: 'O/P/B/' });
    expect(game.told('spread', game.events)).toBe('');
  });

  test('is removed by a blast and by a combo', () => {
    expect(play('R- R Y G F/B O R Y P/G Y B P O', 'c2-c1').told('crack')).toBe('e1>.');
    expect(play('R+ G+ Y/B O P/F Y F', 'a1-b1').told('crack')).toBe('a3>. c3>.');
  });
});

describe('a cherry', () => {
  test('swaps, falls, and is delivered at the bottom of its column', () => {
    const game = play('B G Y/R R C/O P R', 'c3-c2', { goals: { cherries: 1 }, moveLimit: 1 });
    expect([game.told('deliver', game.events), game.status]).toEqual(['c3', 'won']);
  });

  test('is delivered above a hole, but not above a blocker', () => {
    const delivered = (under) => {
      const game = play(`B G Y/R R C/O P R/Y G ${under}`, 'c3-c2', { refill: 'P/O/B' });
      return game.told('deliver', game.events);
    };
    expect([delivered('_'), delivered('3')]).toEqual(['c3', '']);
  });

  test('at the bottom does not slide away into a longer column', () => {
    const game = play('G O Y B/O R G Y/R C B O/R 1 3 _/_ _ 0 _/_ _ P _/_ _ G _', 'b2-a2');
    expect(game.told('deliver', game.events)).toBe('b4');
  });

  test('never matches, and makes no combo', () => {
    expect(play('C C Y/G B C/R R O/Y G R', '').legalMoves).toEqual(['c3-c4']);
    expect(() => play('* C Y/G B O/B Y G', 'a1-b1')).toThrow('makes no match');
  });

  test('survives any blast', () => {
    const game = play('* * C/G B O/B Y G', 'a1-b1');
    expect([game.told('clear'), game.points]).toEqual(['a1 b1 a2 b2 c2 a3 b3 c3', 8 * 20]);
    expect(game.told('deliver', game.events)).toBe('c3');
  });

  test('enters in its column while the board has room, and takes no taffy from the stream', () => {
    const cherries = { more: 2, columns: 'b' };
    const game = play('R R Y/G B R/B Y G/O G P', 'c2-c1', { refill: 'O/P/O', cherries });
    expect(game.board).toBe('O C O/G B Y/B Y G/O G P');
    const full = play('R R Y/C B R/B Y G/O G P', 'c2-c1', { refill: 'O/P/O', cherries });
    expect(full.board).toBe('O P O/C B Y/B Y G/O G P');
  });
});

describe('the end of a level', () => {
  const layout = 'R R Y O/G B R G/B Y G P/O G B Y+';

  test('needs every goal', () => {
    const options = { refill: 'O/P/B/', moveLimit: 1 };
    const [lost, won] = [31, 30].map((score) =>
      play(layout, 'c2-c1', { ...options, goals: { red: 3, score } }),
    );
    expect([lost.status, lost.wanted, won.status]).toEqual(['lost', { red: 0, score: 1 }, 'won']);
    expect([lost, won].map(({ record }) => starsFor(record.setup, record.position) > 0)).toEqual([
      false,
      true,
    ]);
  });

  test('fires the specials left, and then a striped taffy for each spare move', () => {
    const game = play(layout, 'c2-c1', { refill: 'O/P/B/', goals: { red: 3 }, moveLimit: 4 });
    const volleys = eventsOfType(game.events, 'bonus');
    expect(volleys.map(({ bonusMoves }) => bonusMoves)).toEqual([0, 1, 2, 3]);
    expect(volleys[0].taffies).toMatchObject([{ cell: 'd4', piece: 'Y+' }]);
    for (const { taffies } of volleys.slice(1)) expect(taffies[0].piece).toMatch(/^.[-|]$/);
    expect(game.score).toBeGreaterThanOrEqual(30 + 4 * 20 + 3 * 4 * 20);
    expect(game.events.at(-1)).toEqual({ type: 'end', status: 'won', reason: 'goals met' });
  });

  test('comes with a reason when no arrangement offers a move', () => {
    const { ending } = play('. _ ./_ . _/. _ .', '').record.root;
    expect(ending).toEqual({ status: 'lost', reason: 'no shuffle helps' });
  });

  test('does not come while one place could still offer a move', () => {
    const game = play('R O Y/_ _ G/_ _ _', '');
    expect([game.status, game.legalMoves]).toEqual(['playing', ['c1-c2']]);
  });

  test('does not come while two specials could be put side by side', () => {
    const sparse =
      'R- _ . _ . _ . _ ./_ . _ . _ . _ . _/. _ . _ . _ . _ G|/_ . _ . _ . _ . _/. _ . _ _ _ _ _ _/_ _ _ _ _ _ . . _';
    for (let seed = 0; seed < 10; seed++) {
      const level = { moveLimit: 1, goals: { red: 1 }, layout: sparse.split('/') };
      expect(readGameFile({ mode: 'rush', seed, level }).root.ending).toBe(null);
    }
  });

  test('is put off by a shuffle that leaves the elements alone', () => {
    const game = play('R O& C Y/G 2 P B/O Y R~ G', '');
    expect([
      game.record.root.summary.shuffled,
      game.shuffled.replace(/[ROYGBP](?!&)/g, '.'),
    ]).toEqual([true, '. O& C ./. 2 . ./. . .~ .']);
  });
});
