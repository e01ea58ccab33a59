import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { type BotName, playGame } from '../bot/bots';
import type { Level } from '../game/level';
import type { Mode, Rules } from '../game/modes';
import { createSetup } from '../game/setup';
import { formatGameFile, writeGameFile } from '../replay/formats/write-file';
import { recordFromActions } from '../replay/from-actions';
import type { GameRecord } from '../replay/record';
import { Session } from '../replay/session';
import { pathTo } from '../replay/tree';

export interface Simulation {
  readonly mode: Mode;
  readonly rules: Partial<Rules>;
  readonly level: Level | null;
  readonly bot: BotName;
  readonly games: number;
  readonly seed: string;
  readonly mostMoves: number;
  readonly folder: string | undefined;
  /** The number of the next game, shared by all workers. */
  readonly next: Int32Array;
}

export interface GameResult {
  readonly score: number;
  readonly moves: number;
  readonly won: boolean;
}

/** Ends a timed game, and spreads its moves evenly over the time. */
function runOutTheClock(record: GameRecord, seconds: number): void {
  const session = new Session(record);
  if (!session.ending) session.play({ type: 'time' });
  const [, ...moves] = pathTo(record.position);
  for (const move of moves) move.thinkMs = Math.floor((seconds * 1000) / moves.length);
}

const { mode, rules, level, bot, games, seed, mostMoves, folder, next }: Simulation = workerData;

// A game depends on its number alone, so it does not matter which worker takes it.
for (let number = Atomics.add(next, 0, 1); number <= games; number = Atomics.add(next, 0, 1)) {
  const setup = createSetup({ mode, rules, level, seed: `${seed}-${number}` });
  const { moves, score, won } = playGame(setup, bot, mostMoves);
  if (folder !== undefined) {
    const { timeLimit } = setup.rules;
    const record = recordFromActions(setup, moves, {
      name: `The ${bot} bot, game ${number}`,
      origin: level ? 'level' : 'free',
    });
    if (timeLimit) runOutTheClock(record, timeLimit);
    if (!record.position.ending && setup.rules.target === null && !level)
      record.finishedAt = record.position;
    const name = `${level ? `level${level.number ?? ''}` : mode}-${bot}-${String(number).padStart(String(games).length, '0')}.taffy.json`;
    writeFileSync(join(folder, name), formatGameFile(writeGameFile(record)));
  }
  parentPort?.postMessage({ score, moves: moves.length, won } satisfies GameResult);
}
