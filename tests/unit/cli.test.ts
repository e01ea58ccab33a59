import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { unpackChallenge } from '../../src/replay/formats/challenge-link';
import { challengeIn } from '../../src/replay/formats/open';
import cases from '../fixtures/cases.json';

// These run the built command, which `npm test` makes first.
const MAIN = 'dist/cli/main.js';
const folder = mkdtempSync(join(tmpdir(), 'taffy-'));
afterAll(() => rmSync(folder, { recursive: true }));

const cli = (args, input) =>
  spawnSync(process.execPath, [MAIN, ...args], { input, encoding: 'utf8', maxBuffer: 2 ** 27 });
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function save(name, game) {
  writeFileSync(join(folder, name), JSON.stringify(game));
  return join(folder, name);
}

describe('link --challenge', () => {
  const WIN = 'tests/fixtures/level-wins/01.taffy.json';

  test('prints a challenge, which `run` reads as the same game', () => {
    const { stdout } = cli(['link', WIN, '--challenge', '--name', 'Ada']);
    expect(stdout).toMatch(/^#\/challenge\/[\w-]+\n$/);
    expect(unpackChallenge(challengeIn(stdout)).by).toBe('Ada');
    const [sent, played] = jsonLines(cli(['run', '--json', stdout, WIN]).stdout);
    expect(sent).toMatchObject({ status: 'won', score: played.score, board: played.board });
  });

  test.each([
    [['3', '--challenge'], 'this is a level, not a game'],
    [['tests/fixtures/no-moves-yet.taffy.json', '--challenge'], 'at least one move'],
    [[WIN, '--name', 'Ada'], '--name needs --challenge'],
  ])('refuses %j', (args, cause) => {
    const { stdout, stderr, status } = cli(['link', ...args]);
    expect([stdout, status > 0]).toEqual(['', true]);
    expect(stderr).toContain(cause);
  });
});

describe('run', () => {
  test('gives every worked case its result, in order', () => {
    const { stdout, status } = cli([
      'run',
      '--json',
      ...cases.map(({ game }, n) => save(`${n}.json`, game)),
    ]);
    expect(status).toBe(0);
    expect(jsonLines(stdout)).toMatchObject(
      cases.map(({ game, expected: { status, score, board, waves } }) => ({
        status,
        score,
        board,
        moves: [{ move: game.moves[0], points: score, waves, board }],
      })),
    );
  });

  test('goes on after a refused game, and exits with 1', () => {
    const bad = save('bad.json', { ...cases[0].game, moves: ['a1-a2'] });
    const { stdout, stderr, status } = cli(
      ['run', bad, 'missing.json', folder, '-', '--json'],
      '{"mode":"zen"}',
    );
    expect(jsonLines(stdout)).toMatchObject([
      { error: 'move 1, a1-a2, makes no match' },
      { error: 'no such file' },
      { error: 'this is a folder, not a file' },
      { status: 'playing', moves: [] },
    ]);
    expect(stderr).toContain('missing.json: no such file');
    expect(stderr).not.toMatch(/\n\s+at /);
    expect(status).toBe(1);
  });

  test('with --trace prints each system, its events and the board after it', () => {
    const { stdout } = cli(['run', '-', '--trace'], JSON.stringify(cases[0].game));
    expect(stdout.match(/(?<=-- step \d+: )\w+/g).join(' ')).toBe(
      'outcome input match blast score clear craft gravity spawn land match outcome',
    );
    expect(stdout).toContain(
      '-- step 5: clear, wave 1\n   clear: 3 taffies\n      a  b  c\n   1  B  R  Y\n   2  R  B  O\n   3  Y  .  B\n',
    );
  });

  test('prints a board that people can read', () => {
    const { stdout } = cli(['run', '-'], JSON.stringify(cases[0].game));
    expect(stdout).toContain('playing, score 30, moves 1');
    expect(stdout).toContain('      a  b  c\n   1  B  Y  Y\n');
  });
});

test.each([
  [['run'], 'run needs a game'],
  [['rnu', 'x'], 'unknown command "rnu", did you mean run?'],
  [['run', 'x', '--jsno'], 'unknown option "--jsno", did you mean --json?'],
  [['--port'], '--port needs a value'],
  [
    ['simulate', '--bot', 'random', '--games', '1'],
    '--mode is missing; choose one of classic, rush, zen',
  ],
  [['simulate', '--mode', 'rush', '--bot', 'clever', '--games', '1'], '--bot cannot be "clever"'],
  [
    ['simulate', '--mode', 'rush', '--bot', 'random', '--games', '0'],
    '--games must be a whole number',
  ],
  [['review'], 'review needs one game'],
  [['serve', '--port', '70000'], '--port must be a whole number from 0 to 65535'],
])('%j is bad usage', (args, message) => {
  expect(cli(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.each([[[]], [['run']], [['serve']], [['simulate']], [['review']]])(
  '--help and --version work after %j',
  (args) => {
    expect(cli([...args, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Usage: taffy-tangle'),
    });
    expect(cli([...args, '--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  },
);

describe('simulate', () => {
  const simulate = (args) => cli(['simulate', ...args.split(' ')]);

  test.each([
    ['--level 999', 1, `there is no level 999; the Boardwalk has 1 to ${BOARDWALK.length}`],
    ['--level nowhere.json', 1, 'nowhere.json: no such file'],
    ['--level assets/sample.taffy.json', 1, 'this is a game, not a level'],
    ['--level 1 --mode rush', 2, 'choose one of --level and --mode'],
  ])('refuses %s', (args, status, message) => {
    expect(simulate(`${args} --bot greedy --games 1`)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });

  test('gives the same figures with any number of jobs, and others for another seed', () => {
    const [one, three, other] = ['--jobs 1', '--jobs 3', '--seed 5'].map(
      (more) => simulate(`--mode rush --bot greedy --games 40 --json ${more}`).stdout,
    );
    expect(JSON.parse(one)).toMatchObject({ games: 40, moves: 1000 });
    expect(three).toBe(one);
    expect(other).not.toBe(one);
  });

  test.each([
    '--mode rush --bot search --moves 4',
    '--mode classic --bot random --target none',
    '--mode zen --bot greedy --moves 60',
    '--level 40 --bot greedy',
    '--level assets/levels/28-sundae.json --bot search --moves 3',
  ])('with %s saves games that pass run, with the same results', (args) => {
    const saved = mkdtempSync(join(folder, 'games-'));
    const figures = JSON.parse(
      cli(['simulate', ...args.split(' '), '--games', '3', '--json', '--save', saved]).stdout,
    );
    const { stdout, status } = cli([
      'run',
      '--json',
      ...readdirSync(saved).map((name) => join(saved, name)),
    ]);
    const games = jsonLines(stdout);
    const scores = games.map(({ score }) => score).sort((a, b) => a - b);
    expect(status).toBe(0);
    expect(figures).toMatchObject({
      games: games.length,
      wins: games.filter((game) => game.status === 'won').length,
      moves: games.flatMap(({ moves }) => moves).length,
      medianScore: scores[1],
      meanScore: expect.closeTo((scores[0] + scores[1] + scores[2]) / 3, 1),
    });
  });

  test('prints percentiles, and a histogram that holds every game', () => {
    const { stdout, stderr } = simulate('--mode rush --bot random --games 200');
    expect(stdout).toMatch(/percentiles +5%: \d+ +25%/);
    expect(
      stdout.match(/(?<=\+ [# ]{40} )\d+/g).reduce((sum, count) => sum + Number(count), 0),
    ).toBe(200);
    expect(stderr).toBe('');
  });
});

test('review names the better move and what was given up', () => {
  const game = JSON.stringify({ ...cases.at(-1).game, moves: ['c5-c4'], rules: { moveLimit: 1 } });
  const { accuracy, moves } = JSON.parse(cli(['review', '-', '--json'], game).stdout);
  expect(moves).toMatchObject([{ move: 'c5-c4', best: 'c5-d5', reason: 'sets off a combo' }]);
  expect([accuracy < 60, moves[0].loss > 100]).toEqual([true, true]);
  expect(cli(['review', '-'], game).stdout).toContain('c5-d5 sets off a combo');
  expect(cli(['review', '-', '--json'], '{"mode":"zen"}').stdout).toContain('"accuracy":null');
  expect(cli(['review', 'missing.json'])).toMatchObject({
    status: 1,
    stderr: 'taffy-tangle: missing.json: no such file\n',
  });
});

test('review ranks the search bot clearly above greedy, and greedy clearly above random', () => {
  const [search, greedy, random] = ['search', 'greedy', 'random'].map((bot) => {
    const saved = mkdtempSync(join(folder, 'games-'));
    cli(['simulate', '--mode', 'rush', '--games', '1', '--bot', bot, '--save', saved]);
    const reviews = readdirSync(saved).map((name) =>
      JSON.parse(cli(['review', join(saved, name), '--json']).stdout),
    );
    return reviews.reduce((sum, { accuracy }) => sum + accuracy / reviews.length, 0);
  });
  expect(search).toBeGreaterThan(greedy + 10);
  expect(greedy).toBeGreaterThan(random + 5);
});

test('serve listens on loopback unless told otherwise', async () => {
  for (const [args, host] of [
    [[], '127.0.0.1'],
    [['--host', '127.0.0.2'], '127.0.0.2'],
  ]) {
    const server = spawn(process.execPath, [MAIN, '--port', '0', ...args]);
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    server.kill();
    // Only some systems have a second loopback address; the others must say that they do not.
    expect(String(line)).toMatch(new RegExp(`is at http://${host}:|"${host}" is not an address`));
  }
  expect(cli(['serve', '--host', ' '])).toMatchObject({ status: 2 });
});

test('serve gives out the game and nothing else, and explains a port in use', async () => {
  const server = spawn(process.execPath, [MAIN, '--port', '0']);
  try {
    const { hostname, port } = new URL(
      /http\S+/.exec(String(await once(server.stdout, 'data')))[0],
    );
    const statusOf = async (path) =>
      (await once(get({ hostname, port, path }), 'response'))[0].resume().statusCode;
    expect(hostname).toBe('127.0.0.1');
    const paths = ['/', '/?x=1', '/../cli/main.js', '/%2e%2e/cli/main.js', '/assets', '/%'];
    expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 404, 404, 404, 404]);
    expect(cli(['serve', '--port', port])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already in use'),
    });
  } finally {
    server.kill();
  }
});

test('serve compresses text for a browser that accepts it, and nothing else', async () => {
  const server = spawn(process.execPath, [MAIN, '--port', '0']);
  onTestFinished(() => server.kill());
  const [address] = /http\S+/.exec(String(await once(server.stdout, 'data')));
  async function ask(path, encodings) {
    const headers = encodings === undefined ? {} : { 'accept-encoding': encodings };
    const [response] = await once(get(address + path, { headers }), 'response');
    const body = Buffer.concat(await response.toArray());
    expect(response.headers).toMatchObject({
      'content-length': String(body.length),
      vary: 'Accept-Encoding',
    });
    return { body, encoding: response.headers['content-encoding'] };
  }

  const script = `assets/${readdirSync('dist/page/assets').find((name) => /^index.*js$/.test(name))}`;
  const plain = readFileSync(`dist/page/${script}`);
  for (const encodings of ['gzip, deflate, br', 'br;q=1.0, GZIP; q=0.5', '*']) {
    const { body, encoding } = await ask(script, encodings);
    expect(encoding).toBe('gzip');
    expect(body.length).toBeLessThan(plain.length / 2);
    expect(gunzipSync(body).equals(plain)).toBe(true);
  }
  for (const encodings of [undefined, 'identity', 'br', 'gzip;q=0', '*, gzip;q=0.0']) {
    const { body, encoding } = await ask(script, encodings);
    expect([encoding, body.equals(plain)]).toEqual([undefined, true]);
  }
  expect((await ask('icon-192.png', 'gzip')).encoding).toBeUndefined();
});

describe('text from a file', () => {
  const ACTIVE = /[^\P{Cc}\n]|[\u202a-\u202e]/u;
  const name = 'A\u001b[2J\u009b2J\u202e\r\nwon (goals met)';
  const level = {
    name,
    moveLimit: 1,
    goals: { score: 99_999 },
    layout: ['. . . .', '. . . .', '. . . .'],
  };

  test('cannot act on a terminal, or pass for a line of the result', () => {
    const levelFile = save('escape.level.json', level);
    for (const args of [
      ['run', 'tests/fixtures/escape-game.taffy.json'],
      ['run', save('escape.json', { mode: 'rush', seed: name, level })],
      ['run', save('field.json', { mode: 'rush', [name]: 1 })],
      ['run', save('move.json', { mode: 'rush', moves: [name] }), '--json'],
      ['run', `missing${name}`],
      ['simulate', '--level', levelFile, '--bot', 'random', '--games', '1'],
    ]) {
      const { stdout, stderr } = cli(args);
      expect(stdout + stderr).toContain('\\u001b');
      expect(stdout + stderr).not.toMatch(ACTIVE);
      expect(stdout + stderr).not.toMatch(/^won/m);
    }
  });

  test('is still itself in JSON', () => {
    const { stdout } = cli(
      ['simulate', '--level', '-', '--bot', 'random', '--games', '1', '--json'],
      JSON.stringify(level),
    );
    expect([ACTIVE.test(stdout), JSON.parse(stdout).level]).toEqual([false, name]);
  });
});

test('a doubtful level or game is played all the same, with a warning on standard error', () => {
  const level = 'tests/fixtures/cherry-can-never-enter.level.json';
  expect(cli(['simulate', '--level', level, '--bot', 'random', '--games', '1'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('warning: the cherries goal may be impossible'),
  });
  const { status, stdout, stderr } = cli([
    'run',
    'tests/fixtures/goal-eaten-play-goes-on.taffy.json',
    '--json',
  ]);
  expect([status, JSON.parse(stdout).status]).toEqual([0, 'playing']);
  expect(stderr).toContain('warning: the purple goal is now out of reach');
});

test('review prints a verdict as soon as it has one', async () => {
  const child = spawn(process.execPath, [
    MAIN,
    'review',
    'tests/fixtures/four-kinds-12x12.taffy.json',
  ]);
  let text = '';
  for await (const chunk of child.stdout) {
    text += chunk;
    if (text.includes('d4-e4')) break;
  }
  child.kill();
  expect(text).toMatch(/^ {3}1 {2}d4-e4/m);
  expect(text).not.toContain('accuracy');
});

test('review says the same on any number of threads', () => {
  const [one, many] = ['1', '4'].map(
    (jobs) => cli(['review', 'tests/fixtures/classic-stuck.taffy.json', '--jobs', jobs]).stdout,
  );
  expect(one).toMatch(/^ {2}14 {2}e2-f2/m);
  expect(many).toBe(one);
});

describe('puzzles', () => {
  const WRONG = 'tests/fixtures/frozen/v2-puzzles/made-impossible.taffy.json';

  test('`solve` takes a shipped number, and names the range of those', () => {
    expect(JSON.parse(cli(['solve', '1', '--json']).stdout)).toMatchObject({ solvable: true });
    expect(cli(['solve', '9999']).stderr).toMatch(/no puzzle "9999"; they run from 1 to \d+/);
  });

  test('`review` gives exact verdicts in its usual fields', () => {
    expect(JSON.parse(cli(['review', WRONG, '--json']).stdout)).toMatchObject({
      luck: 0,
      moves: [
        { move: 'c1-c2', best: 'b3-b4', grade: 'blunder', loss: 2, luck: 0, fewest: null },
        { grade: 'ungraded', reason: 'the puzzle was already impossible' },
      ],
    });
    const { stdout } = cli(['review', WRONG]);
    expect(stdout).toContain('Move 1 made it impossible.');
    expect(stdout).not.toMatch(/luck|point/);
  });

  test('`simulate` and `balance` point to `solve`', () => {
    const file = save('puzzle.json', {
      puzzle: true,
      goals: { red: 1 },
      layout: ['0 0 0', '0 0 0', 'R 0 0'],
    });
    for (const args of [['balance'], ['simulate', '--bot', 'greedy', '--games', '1', '--level']])
      expect(cli([...args, file]).stderr).toContain('"taffy-tangle solve"');
  });
});
