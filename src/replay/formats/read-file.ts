import { readGrid } from '../../ecs/taffies';
import { makeMove, parseBoard, parseKinds, parseMove } from '../../rules/notation';
import { placed, Refusal, withPlace } from '../../rules/refusal';
import { createSetup, type Setup } from '../../rules/setup';
import { type Line, nodeAt, type Place } from '../lines';
import { createRecord, type GameRecord, recordMove, worldAt } from '../record';
import type { MoveNode } from '../tree';
import { checksumOf } from './checksum';
import { parseLevel } from './level-file';
import { checkGameFile, type GameFile } from './schema';

/** Turns parsed JSON into a game by replaying it, or refuses it with the cause and the place. */
export function readGameFile(data: unknown): GameRecord {
  const replaying = replayGameFile(data);
  let step = replaying.next();
  while (!step.done) step = replaying.next();
  return step.value;
}

/** The same a move at a time, for callers that must pause. */
export function* replayGameFile(data: unknown): Generator<void, GameRecord> {
  const file = checkGameFile(data);
  const { origin = 'free', date = null, name = null, undos = 0, hints = 0 } = file;
  const assisted = Boolean(file.assisted) || undos > 0 || hints > 0;
  const record = createRecord(setupOf(file), { origin, date, name, undos, hints, assisted });

  const main = yield* replayLine(record, record.root, file);
  const last = main[main.length - 1];
  if (file.checksum !== undefined) verify(record, last, file.checksum);
  if (file.finished && !last.ending) record.finishedAt = last;

  const lines: Line[] = [{ nodes: main, from: 0 }];
  for (const variation of file.variations ?? []) {
    try {
      if (variation.moves.length === 0) throw new Refusal('it has no moves');
      const start = find(lines, variation);
      if (start === last && !file.finished && !last.ending && variation.line === 0) {
        throw new Refusal('it only continues the main line, so its moves belong in "moves"');
      }
      lines.push({ nodes: yield* replayLine(record, start, variation), from: variation.line });
    } catch (error) {
      throw placed(`variation ${lines.length}`, error);
    }
  }

  const { position } = file;
  record.position = position ? withPlace('"position"', () => find(lines, position)) : last;
  return record;
}

function setupOf({ mode, seed, rules, board, level, refill }: GameFile): Setup {
  return createSetup({
    mode,
    seed,
    rules,
    board: board && parseBoard(board),
    level: level && withPlace('"level"', () => parseLevel(level)),
    refill: refill?.map((kinds, col) =>
      withPlace(`column ${col + 1} of "refill"`, () => parseKinds(kinds)),
    ),
  });
}

function* replayLine(
  record: GameRecord,
  start: MoveNode,
  { moves = [], times }: Pick<GameFile, 'moves' | 'times'>,
): Generator<void, MoveNode[]> {
  const { rules } = record.setup;
  const world = worldAt(record, start);
  const nodes = [start];
  for (const [index, text] of moves.entries()) {
    const number = start.ply + index + 1;
    const move = withPlace(`move ${number}`, () => parseMove(rules, text));
    try {
      nodes.push(recordMove(record, nodes[index], world, move));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(`move ${number}, ${makeMove(rules, move)}, ${error.message}`);
    }
    nodes[index + 1].thinkMs ??= times?.[index] ?? null;
    yield;
  }
  return nodes;
}

function find(lines: readonly Line[], place: Place): MoveNode {
  const node = nodeAt(lines, place);
  if (!node) throw new Refusal(`line ${place.line} has no position after move ${place.after}`);
  return node;
}

function verify(record: GameRecord, last: MoveNode, expected: string): void {
  const world = worldAt(record, last);
  const actual = checksumOf(readGrid(world), world.state);
  if (actual !== expected.toLowerCase()) {
    throw new Refusal(
      `wrong checksum: the moves give ${actual}, not the recorded result ` +
        '(if you edited the game on purpose, remove "checksum")',
    );
  }
}
