import { availableParallelism } from 'node:os';
import { type Balance, balanceOf, percent, rangeOf } from '../bot/balance/tally';
import type { Series, Trial } from '../bot/balance/trial';
import { DIFFICULTIES, type Difficulty, type Tuning, tune } from '../bot/balance/tune';
import { BOT_NAMES, type BotName } from '../bot/bots';
import { designWarningsOf } from '../game/design-warnings';
import { type Level, MOST_MOVES } from '../game/level';
import type { Batch } from './balance-worker';
import {
  type Arguments,
  type Command,
  choiceOption,
  EXIT,
  onlyArgument,
  seedOption,
  wholeOption,
} from './command';
import { loadLevelForBots } from './load-game';
import { plotCurve } from './plot';
import { progressBar } from './progress';
import { REFUSE_COMMAND } from './refusals';
import { oneLine, print } from './terminal';
import { inThreads } from './threads';

const MAX_GAMES = 100_000;
/** The search bot takes a thousand times as long over a move. */
const GAMES = { search: 20, others: 500 };

export const balance: Command = {
  usage: 'balance LEVEL [options]',
  summary: 'Show how often a bot wins a level, at each move limit',
  options: {
    bot: ['B', `${BOT_NAMES.join(', ')} (default greedy)`],
    games: ['N', `How many games (default ${GAMES.others}, for search ${GAMES.search})`],
    seed: ['S', 'The games get the seeds S-1, S-2, ... (default 0)'],
    aim: [
      'A',
      `First set the move limit and stars for a win rate: a percentage, or ${Object.keys(DIFFICULTIES).join(', ')}`,
    ],
    jobs: ['N', 'How many threads (default: one for each core)'],
    json: [null, 'One line of JSON'],
  },
  async run(args) {
    const source = onlyArgument(args, 'balance', 'one level: a number, a file or a link');
    const bot = 'bot' in args.options ? choiceOption(args, 'bot', BOT_NAMES) : 'greedy';
    const games =
      wholeOption(args, 'games', 1, MAX_GAMES) ?? GAMES[bot === 'search' ? bot : 'others'];
    const jobs = wholeOption(args, 'jobs', 1, 256) ?? availableParallelism();
    const [seed, aim] = [seedOption(args), aimOption(args)];
    const play = (level: Level): Promise<Trial[]> => playAll({ level, bot, seed }, games, jobs);

    const given = await loadLevelForBots(source);
    const tuning: Partial<Tuning> | null = aim === undefined ? {} : await tune(given, aim, play);
    if (!tuning) throw REFUSE_COMMAND.aimOutOfReach({ bot, most: MOST_MOVES });
    const { moveLimit = given.moveLimit, stars = given.stars } = tuning;
    const level = { ...given, moveLimit, stars };
    const result = balanceOf(level, await play(level));
    const warnings = designWarningsOf(level).map(({ message }) => message);
    const text = args.options.json
      ? JSON.stringify({ level: level.name, bot, moveLimit, stars, ...result, warnings })
      : describeBalance(level, bot, result, warnings);
    await print(`${text}\n`);
    return EXIT.fine;
  },
};

function aimOption(args: Arguments): number | undefined {
  const word = String(args.options.aim).toLowerCase();
  if (Object.hasOwn(DIFFICULTIES, word)) return DIFFICULTIES[word as Difficulty];
  const aim = word.replace(/%$/, '');
  const whole = 'aim' in args.options && wholeOption({ ...args, options: { aim } }, 'aim', 1, 100);
  return whole ? whole / 100 : undefined;
}

async function playAll(series: Series, games: number, jobs: number): Promise<Trial[]> {
  const trials: Trial[] = [];
  const showProgress = progressBar(games, 'games');
  const batch: Batch = { ...series, games, next: new Int32Array(new SharedArrayBuffer(4)).fill(1) };
  const script = new URL(/* @vite-ignore */ './balance-worker.js', import.meta.url);
  await inThreads<Trial>(script, Array(Math.min(jobs, games)).fill(batch), (trial) =>
    showProgress(trials.push(trial)),
  );
  return trials;
}

function describeBalance(level: Level, bot: BotName, result: Balance, warnings: string[]): string {
  const { games, winRate, missed } = result;
  return [
    `${oneLine(level.name)}, ${bot} bot`,
    `games        ${games}`,
    `move limit   ${level.moveLimit}`,
    `stars        ${level.stars.join(', ')}`,
    `wins         ${percent(winRate)} (likely ${rangeOf(result)})`,
    `goals missed ${Object.entries(missed)
      .map(([goal, share]) => `${goal} ${percent(share)}`)
      .join(', ')}`,
    ...warnings.map((warning) => `warning      ${warning}`),
    '',
    ...plotCurve(result, level.moveLimit),
  ].join('\n');
}
