import { parseAction } from '../../game/action-rules';
import { makeAction } from '../../game/actions';
import { parseBoard } from '../../game/board-text';
import { Game } from '../../game/game';
import { parseKinds } from '../../game/notation';
import { placed, withPlace } from '../../game/refusal';
import type { Setup } from '../../game/setup';
import { createSetup } from '../../game/setup';
import { type Line, nodeAt, type TreePlace } from '../lines';
import { playing, toTheEnd, type Work } from '../playing';
import { type GameRecord, gameAt, recordOfGame, recordPlayed } from '../record';
import type { MoveNode } from '../tree';
import { checksumOf } from './checksum';
import { parseLevel } from './level-file';
import { REFUSE_FILE } from './refusals';
import { checkGameFile, type GameFile } from './schema';

/** Turns parsed JSON into a game by replaying it, or refuses it with the cause and the place. */
export const readGameFile = (data: unknown): GameRecord => toTheEnd(replayGameFile(data));

/** The same for callers that must pause. It counts the moves. */
export function* replayGameFile(data: unknown): Work<GameRecord> {
  const file = checkGameFile(data);
  const { origin = 'free', date = null, name = null, undos = 0, hints = 0 } = file;
  const assisted = Boolean(file.assisted) || undos > 0 || hints > 0;
  const game = Game.start(setupOf(file));
  const record = recordOfGame(game, { origin, date, name, undos, hints, assisted });

  const count = { moves: 0 };
  const main = yield* replayLine(record, game, record.root, file, count);
  const last = main[main.length - 1];
  if (file.checksum !== undefined) verify(game, file.checksum);
  if (file.finished && !last.ending) record.finishedAt = last;

  const lines: Line[] = [{ nodes: main, from: 0 }];
  for (const variation of file.variations ?? []) {
    try {
      if (variation.moves.length === 0) throw REFUSE_FILE.emptyVariation();
      const start = find(lines, variation);
      if (start === last && !file.finished && !last.ending && variation.line === 0) {
        throw REFUSE_FILE.variationContinues();
      }
      lines.push({
        nodes: yield* replayLine(record, gameAt(record, start), start, variation, count),
        from: variation.line,
      });
    } catch (error) {
      throw placed({ variation: lines.length }, error);
    }
  }

  const { position } = file;
  record.position = position
    ? withPlace({ field: ['position'] }, () => find(lines, position))
    : last;
  return record;
}

function setupOf({ mode, seed, rules, board, level, refill }: GameFile): Setup {
  return createSetup({
    mode,
    seed,
    rules,
    board: board && parseBoard(board),
    level: level && withPlace({ field: ['level'] }, () => parseLevel(level)),
    refill: refill?.map((kinds, col) =>
      withPlace({ field: ['refill'], column: col + 1 }, () => parseKinds(kinds)),
    ),
  });
}

/** Plays a line in `game`, which stands at `start`. */
function* replayLine(
  record: GameRecord,
  game: Game,
  start: MoveNode,
  { moves = [], times }: Pick<GameFile, 'moves' | 'times'>,
  count: { moves: number },
): Work<MoveNode[]> {
  const { rules } = record.setup;
  const nodes = [start];
  for (const [index, text] of moves.entries()) {
    const move = start.ply + index + 1;
    const action = withPlace({ move }, () => parseAction(rules, text));
    try {
      const work = playing(game, action);
      let step = work.next();
      for (; !step.done; step = work.next()) yield count.moves;
      nodes.push(recordPlayed(record, nodes[index], game, action, step.value));
    } catch (error) {
      throw placed({ move, action: makeAction(rules, action) }, error);
    }
    nodes[index + 1].thinkMs ??= times?.[index] ?? null;
    yield ++count.moves;
  }
  return nodes;
}

function find(lines: readonly Line[], place: TreePlace): MoveNode {
  const node = nodeAt(lines, place);
  if (!node) throw REFUSE_FILE.noSuchPosition(place);
  return node;
}

function verify({ world }: Game, expected: string): void {
  const actual = checksumOf(world);
  if (actual !== expected.toLowerCase()) {
    throw REFUSE_FILE.wrongChecksum({ actual }).at({ field: ['checksum'] });
  }
}
