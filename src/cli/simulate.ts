import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { BOT_NAMES } from '../bot/bots';
import { MODE_NAMES, MODES } from '../game/modes';
import { quote } from '../game/refusal';
import { MAX_MOVES } from '../replay/record';
import {
  type Arguments,
  type Command,
  choiceOption,
  EXIT,
  seedOption,
  UsageError,
  wholeOption,
} from './command';
import { loadLevelForBots } from './load-game';
import { progressBar } from './progress';
import { REFUSE_COMMAND } from './refusals';
import type { GameResult, Simulation } from './simulate-worker';
import { describeStatistics, statisticsOf } from './statistics';
import { oneLine, print } from './terminal';
import { inThreads } from './threads';

const MAX_GAMES = 1_000_000;
/** A bot needs no time, so in a timed game it gets about as many moves as a person makes. */
const TIMED_MOVES = 30;

export const simulate: Command = {
  usage: 'simulate (--mode M | --level N|FILE) --bot B --games N [options]',
  summary: 'Let a bot play many games, and print score and win statistics',
  options: {
    mode: ['M', MODE_NAMES.join(', ')],
    level: ['N|FILE', 'A level of the Boardwalk, a level file or a link, in place of a mode'],
    bot: ['B', BOT_NAMES.join(', ')],
    games: ['N', 'How many games'],
    seed: ['S', 'The games get the seeds S-1, S-2, ... (default 0)'],
    target: ['N|none', 'Another target than the mode’s'],
    moves: [
      'N',
      `Stop each game after so many moves (default ${MAX_MOVES}, in Blitz ${TIMED_MOVES})`,
    ],
    jobs: ['N', 'How many threads (default: one for each core)'],
    save: ['DIR', 'Write each game to this folder'],
    json: [null, 'One line of JSON'],
  },
  async run(args) {
    const simulation = await readSimulation(args);
    const jobs = wholeOption(args, 'jobs', 1, 256) ?? availableParallelism();
    if (simulation.folder !== undefined) {
      await mkdir(simulation.folder, { recursive: true }).catch((error) => {
        throw REFUSE_COMMAND.cannotMakeFolder({
          folder: String(simulation.folder),
          detail: error.message,
        });
      });
    }
    const results = await playAll(simulation, Math.min(jobs, simulation.games));
    const { mode, level, bot } = simulation;
    const text = args.options.json
      ? JSON.stringify({ mode, level: level?.name, bot, ...statisticsOf(results) })
      : `${oneLine(level?.name ?? mode)}, ${bot} bot\n${describeStatistics(results)}`;
    await print(`${text}\n`);
    return EXIT.fine;
  },
};

async function readSimulation(args: Arguments): Promise<Simulation> {
  const { options, positionals } = args;
  if (positionals.length > 0)
    throw new UsageError(`simulate takes no argument, but got ${quote(positionals[0])}`);
  const source = typeof options.level === 'string' ? options.level.trim() : null;
  const clash = source !== null && ['mode', 'target'].find((name) => name in options);
  if (clash) throw new UsageError(`choose one of --level and --${clash}`);
  const mode = source === null ? choiceOption(args, 'mode', MODE_NAMES) : 'rush';
  const bot = choiceOption(args, 'bot', BOT_NAMES);
  const games = wholeOption(args, 'games', 1, MAX_GAMES);
  if (games === undefined) throw new UsageError('--games is missing');
  const seed = seedOption(args);
  const target =
    String(options.target).toLowerCase() === 'none' ? null : wholeOption(args, 'target', 1, 1e9);
  return {
    mode,
    bot,
    games,
    seed,
    rules: target === undefined ? {} : { target },
    mostMoves:
      wholeOption(args, 'moves', 1, MAX_MOVES) ?? (MODES[mode].timeLimit ? TIMED_MOVES : MAX_MOVES),
    folder: typeof options.save === 'string' ? options.save : undefined,
    level: source === null ? null : await loadLevelForBots(source),
    next: new Int32Array(new SharedArrayBuffer(4)).fill(1),
  };
}

async function playAll(simulation: Simulation, jobs: number): Promise<GameResult[]> {
  const results: GameResult[] = [];
  const showProgress = progressBar(simulation.games, 'games');
  const script = new URL(/* @vite-ignore */ './simulate-worker.js', import.meta.url);
  await inThreads<GameResult>(script, Array(jobs).fill(simulation), (result) =>
    showProgress(results.push(result)),
  );
  return results;
}
