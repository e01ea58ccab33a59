import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { compareGames, hasTimes, isAnswerTo, termsOf, toolsUsed } from '../../src/replay/challenge';
import { Duel } from '../../src/replay/duel';
import {
  makeChallengeLink,
  replayChallenge,
  tidyName,
  unpackChallenge,
} from '../../src/replay/formats/challenge-link';
import { makeCode, packCode } from '../../src/replay/formats/link';
import { challengeIn } from '../../src/replay/formats/open';
import { toTheEnd } from '../../src/replay/playing';
import { createRecord } from '../../src/replay/record';
import { reportPosition } from '../../src/replay/report';
import { Session } from '../../src/replay/session';
import { describeResult, describeTask, helpIn } from '../../src/ui/challenge/challenge-words';
import FROZEN from '../fixtures/frozen/v2/challenges.json';
import { openPage } from './devices';
import { anyRecord, pickMove, play, sessionOf } from './helpers';

const open = (link) => toTheEnd(replayChallenge(unpackChallenge(challengeIn(link))));
const linkOf = (data) => `#/challenge/${packCode(strToU8(JSON.stringify(data)), 2)}`;

function playOn(session, count, pick = 0, thinkMs = null) {
  for (let move = 0; move < count && !session.ending; move++)
    session.play(pickMove(session.world, pick), thinkMs);
  return session;
}

const gameOf = (file, ...how) => playOn(sessionOf({ seed: '7', ...file }), ...how).record;
const answerTo = (record, ...how) => playOn(new Session(createRecord(termsOf(record))), ...how);

const { level, seed, moves } = JSON.parse(
  readFileSync('tests/fixtures/level-wins/01.taffy.json', 'utf8'),
);
const LEVEL = { mode: 'rush', level, seed };

describe('a link', () => {
  // If one of these fails, links that players have sent no longer open. Never edit the samples.
  test.each(FROZEN)('to $about still opens', ({ link, name, score, moves, answers }) => {
    const challenge = open(link);
    expect(challenge).toMatchObject({ name, record: { position: { score, ply: moves } } });
    expect(challenge.answers?.name).toBe(answers?.name);
    expect(challenge.answers?.record.position.score).toBe(answers?.score);
  });

  test('carries any game as it stands there and back, and never hides help', () => {
    fc.assert(
      fc.property(anyRecord, (record) => {
        fc.pre(record.position.ply > 0);
        const sent = open(makeChallengeLink({ name: 'Ada', record }));
        const { position, size, notes } = sent.record;
        const { score, board } = reportPosition(record, record.position);
        expect(reportPosition(sent.record, position)).toMatchObject({ score, board });
        expect(size).toBe(record.position.ply);
        expect(notes.assisted).toBe(record.notes.assisted || record.size > size);

        const answer = answerTo(sent.record, 2).record;
        const back = open(makeChallengeLink({ name: '', record: answer, answers: sent }));
        expect(back.record.position.score).toBe(answer.position.score);
        expect(back.answers).toMatchObject({ name: 'Ada', record: { position: { score } } });
      }),
      { numRuns: 40 },
    );
  });

  test('survives what mail and chat programs do to it', () => {
    const [{ link, score }] = FROZEN;
    const address = `https://example.org/${link}`;
    for (const text of [
      address.replace(/.{40}/g, '$&\r\n'),
      `Beat this (${address}).`,
      `${address}?utm_source=chat`,
      encodeURIComponent(address),
    ])
      expect(open(text).record.position.score).toBe(score);
  });

  const zen = { mode: 'zen', seed: '7' };
  const { game } = unpackChallenge(challengeIn(FROZEN[0].link));
  test.each([
    ['is cut short', FROZEN[0].link.slice(0, -9), /cut short/],
    ['is damaged', FROZEN[0].link.replace(/.{4}$/, 'AAAA'), /damaged/],
    ['holds a replay', `#/challenge/${makeCode(gameOf(zen, 1))}`, /does not hold a challenge/],
    ['claims a score', linkOf({ game, score: 99_999 }), /"score"/],
    ['has an illegal move', linkOf({ game: { ...zen, moves: ['a1-h8'] } }), /move 1/],
    ['has no move', linkOf({ game: zen }), /at least one move/],
    [
      'answers another board',
      linkOf({ game, answers: { game: { ...LEVEL, moves } } }),
      /same board/,
    ],
  ])('is refused if it %s', (_, link, cause) => {
    expect(() => open(link)).toThrow(cause);
  });

  test.each([
    ['<b>Ada</b>', '<b>Ada</b>'],
    ['  Ada\n\tLovelace ', 'Ada Lovelace'],
    ['\u001b[2J\u202eAda', '[2JAda'],
    ['🍬'.repeat(30), '🍬'.repeat(24)],
    ['\u200d', ''],
  ])('gives the name %j as %j', (by, name) => {
    expect(tidyName(by)).toBe(name);
    expect(open(linkOf({ by, game })).name).toBe(name);
  });
});

describe('the terms', () => {
  test.each([{ mode: 'zen' }, { mode: 'classic', rules: { target: null } }])(
    'end an endless game after as many moves: %j',
    (file) => {
      const record = gameOf(file, 3);
      const answer = answerTo(record, 10);
      expect([answer.node.ply, answer.node.score]).toEqual([3, record.position.score]);
      expect(describeTask(record)).toBe('Score more on the same board in 3 moves.');
      expect(isAnswerTo(answer.record, record)).toBe(true);
      expect(isAnswerTo(gameOf(file, 4), record)).toBe(false);
    },
  );

  test('give Rush to the higher score', () => {
    const [a, b] = [0, 4].map((pick) => gameOf({ mode: 'rush' }, 25, pick));
    expect(a.position.score).not.toBe(b.position.score);
    expect(compareGames(a, b)).toEqual({
      by: 'points',
      margin: a.position.score - b.position.score,
    });
    expect(compareGames(a, a).margin).toBe(0);
  });

  test('give Classic to whoever reaches the target, and then to the fewer moves', () => {
    const classic = { mode: 'classic', rules: { target: 400 } };
    const [quick, slow] = [0, 2, 4, 6]
      .map((pick) => gameOf(classic, 99, pick))
      .sort((a, b) => a.size - b.size)
      .toSpliced(1, 2);
    expect(quick.size).toBeLessThan(slow.size);
    expect(compareGames(quick, slow)).toEqual({ by: 'moves', margin: slow.size - quick.size });
    expect(compareGames(gameOf(classic, 1), slow)).toEqual({ by: 'goal', margin: -1 });
  });

  test('give a level to whoever met its goals', () => {
    const won = gameOf({ ...LEVEL, moves }, 0);
    expect(compareGames(won, gameOf(LEVEL, 1))).toEqual({ by: 'goal', margin: 1 });
  });

  test('show the help that was used', () => {
    expect(helpIn(gameOf({ mode: 'zen' }, 1))).toEqual([]);
    expect(helpIn(gameOf({ mode: 'zen', hints: 2, undos: 1 }, 1))).toEqual(['2 hints', '1 undo']);
    expect(helpIn(gameOf({ mode: 'zen', assisted: true }, 1))).toEqual(['Assisted']);
    expect(toolsUsed(gameOf({ ...LEVEL, moves: ['hammer c4'] }, 1))).toEqual(['hammer']);
  });
});

describe('two games side by side', () => {
  const shown = (duel, position) =>
    [0, 1].map((side) => duel.momentOf(side, position)).map(({ node, time }) => [node.ply, time]);

  test('go move for move, and the shorter one waits at its end', () => {
    const duel = new Duel([gameOf({ mode: 'zen' }, 3), gameOf({ mode: 'zen' }, 1)], () => 1);
    expect([duel.unit, duel.length]).toEqual(['move', 3]);
    expect(shown(duel, 0).flat()).toEqual([0, null, 0, null]);
    expect(shown(duel, 2).flat()).toEqual([2, null, 1, null]);
    expect(duel.after(0, 99)).toBe(3);
  });

  test('go second for second in Blitz, if both have their times', () => {
    const [fast, slow, untimed] = [2000, 5000, null].map((thinkMs) => {
      const session = playOn(sessionOf({ mode: 'blitz', seed: '7' }), 4, 0, thinkMs);
      play(session, 'time');
      return session.record;
    });
    const duel = new Duel([fast, slow], () => 1);
    expect([duel.unit, duel.limit]).toEqual(['second', 60]);
    expect(shown(duel, 6.5).flat()).toEqual([3, 0.5, 1, null]);
    expect(hasTimes(untimed)).toBe(false);
    expect(new Duel([fast, untimed], () => 1).unit).toBe('move');
  });
});

describe('taking a challenge', () => {
  const [ZEN, , , , DAILY] = FROZEN;

  async function receive({ link }, browser) {
    vi.stubGlobal('navigator', {});
    const page = await openPage(browser);
    const tries = await import('../../src/ui/challenge/tries');
    const challenge = await tries.openChallenge(challengeIn(link));
    /** Plays so many moves of the game that the occasion gives. */
    async function take(occasion, count = 0, pick = 0) {
      const { saved, session } = await tries.takeChallenge(challenge, occasion);
      playOn(session, count, pick);
      await page.tried();
      return saved;
    }
    return { page, take, tries, challenge };
  }

  test('deals one game for every tab, keeps theirs out of the library, and marks a rematch', async () => {
    const first = await receive(ZEN);
    const { record } = await first.take('first', 1);
    expect(record.notes.assisted).toBe(false);
    const second = await receive(ZEN, first.page.browser);
    expect((await second.take('first', 9)).record.notes.date).toBe(record.notes.date);
    expect(await second.page.cards()).toMatchObject([{ size: ZEN.moves, received: false }]);
    expect((await second.take('again')).record).toMatchObject({
      size: 0,
      notes: { assisted: true },
    });
  });

  test('counts by the first finished try, whatever rematches follow', async () => {
    const { take, tries, challenge } = await receive(ZEN);
    const first = await take('first', 9);
    await take('again', 9, 3);
    const begun = await take('again', 1);
    expect(await tries.findTries(challenge)).toMatchObject({
      counted: { id: first.id },
      open: { id: begun.id },
    });
  });

  test('that two tabs have parted says so, and goes on with the half that had no help', async () => {
    const { page, take, tries, challenge } = await receive(ZEN);
    const here = await page.resume((await take('first', 1)).id);
    here.saved.onParted = vi.fn();
    const there = await take('first', 2);
    await here.play(3, 0, 0);
    expect(here.saved.onParted).toHaveBeenCalledOnce();
    expect(await page.cards()).toHaveLength(2);
    expect(await tries.findTries(challenge)).toMatchObject({
      counted: undefined,
      open: { id: there.id, assisted: false },
    });
  });

  test.each([0, 1])('is assisted once it was watched, sent back, after %i moves', async (moves) => {
    const { take, tries } = await receive(ZEN);
    if (moves) await take('first', moves);
    tries.noteWatched(await tries.openChallenge(challengeIn(FROZEN[1].link)));
    expect((await take('first')).record.notes.assisted).toBe(true);
  });

  test('has a card that says who won, and not whether the target was met', async () => {
    const { page, take } = await receive(DAILY);
    const { record } = await take('first', 25);
    expect(record.position.score).toBeLessThan(DAILY.score);
    const [card] = await page.cards();
    const { verdictOn } = await import('../../src/ui/challenge/verdict');
    const { statusOf } = await import('../../src/ui/library/card-words');
    expect(await verdictOn(card)).toEqual({ status: 'lost', text: 'Lost to Ben' });
    expect(statusOf(card)).toBe('over');
    expect(describeResult(open(FROZEN[3].link).record)).toMatch(/^Goals met in \d+ moves$/);
  });

  test('on a daily board stays unassisted when its result is opened after practice', async () => {
    const { take } = await receive(DAILY);
    const { id, record } = await take('first', 25);
    await take('again', 1);
    const { findDaily } = await import('../../src/ui/daily/daily-game');
    expect((await findDaily(record.setup.seed, id)).saved.record.notes.assisted).toBe(false);
  });

  test('on a daily board is the attempt that counts, even after practice', async () => {
    const { page, take } = await receive(DAILY);
    const { record } = await take('first', 25);
    const { score } = record.position;
    expect(page.dailyLog.get(record.setup.seed).result).toMatchObject({ score, assisted: false });
    expect((await take('again', 25, 4)).record.position.score).not.toBe(score);
    expect((await take('first')).record.notes.date).toBe(record.notes.date);
  });

  test.each(FROZEN)('knows the player’s own answer to $about in a link', async (sample) => {
    const { page, take } = await receive(sample);
    const { record } = await take('first', 2);
    const { openChallenge } = await import('../../src/ui/challenge/tries');
    // The page has its own copy of every module.
    const links = await import('../../src/replay/formats/challenge-link');
    const ownIdIn = async (link) => (await openChallenge(challengeIn(link))).ownId;
    expect(await ownIdIn(links.makeChallengeLink({ name: '', record }))).toBe(
      (await page.cards())[0].id,
    );
    expect(await ownIdIn(sample.link)).toBeNull();
  });

  test('after watching it is assisted, and never the day’s attempt', async () => {
    const { page, take } = await receive(DAILY);
    const { record } = await take('watched', 25);
    expect(record.notes).toMatchObject({ assisted: true, origin: 'free' });
    expect(page.dailyLog.all.size).toBe(0);
  });
});
