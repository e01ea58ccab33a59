import { ruleOfAction } from '../../game/action-rules';
import { makeAction } from '../../game/actions';
import { makeBoard } from '../../game/board-text';
import { makeKinds } from '../../game/notation';
import { versionOf } from '../../game/ruleset';
import type { Setup } from '../../game/setup';
import { type Line, linesOf, placeOf } from '../lines';
import { type GameRecord, gameAt } from '../record';
import { checksumOf } from './checksum';
import { type LevelFile, writeLevel } from './level-file';
import { FORMAT, type GameFile } from './schema';

/** The whole game, spelled out so that the file depends on nothing else. */
export function writeGameFile(record: GameRecord): GameFile {
  const { setup, notes } = record;
  const lines = linesOf(record);
  const [main, ...variations] = lines;
  const { world } = gameAt(record, main.nodes[main.nodes.length - 1]);
  return {
    format: FORMAT,
    version: lines.reduce(
      (version, line) => Math.max(version, versionOfLine(line)),
      versionOf(setup),
    ),
    ...(notes.name !== null && { name: notes.name }),
    ...(notes.date !== null && { date: notes.date }),
    origin: notes.origin,
    ...writeSetup(setup),
    ...writeLine(setup, main),
    variations: variations.map((line) => ({
      line: line.from,
      after: line.nodes[0].ply,
      ...writeLine(setup, line),
    })),
    position: placeOf(lines, record.position),
    finished: record.finishedAt !== null,
    undos: notes.undos,
    hints: notes.hints,
    assisted: notes.assisted,
    checksum: checksumOf(world),
  };
}

const versionOfLine = ({ nodes }: Line): number =>
  nodes.reduce(
    (version, { action }) => Math.max(version, action ? ruleOfAction(action.type).version : 1),
    1,
  );

export const writeSetup = ({ mode, seed, rules, board, level, refill }: Setup): GameFile => ({
  mode,
  seed,
  rules: { ...rules, stars: rules.stars && [...rules.stars] },
  ...(level ? { level: writeLevel(level) } : { board: makeBoard(board) }),
  ...(refill.some((kinds) => kinds.length > 0) && { refill: refill.map(makeKinds) }),
});

function writeLine({ rules }: Setup, line: Line): { moves: string[]; times?: (number | null)[] } {
  const nodes = line.nodes.slice(1);
  const times = nodes.map((node) => node.thinkMs);
  return {
    moves: nodes.map(({ action }) => (action ? makeAction(rules, action) : '')),
    ...(times.some((ms) => ms !== null) && { times }),
  };
}

/** JSON for people: a line for each field, and one for each board row and variation. */
export const formatGameFile = (file: GameFile): string => `${stack(file, '')}\n`;

export const formatLevelFile = (file: Partial<LevelFile>): string => `${stack(file, '')}\n`;

const STACKED = ['board', 'variations', 'level', 'layout'];

function stack(value: object, indent: string): string {
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(([name, item]) => {
    const json = STACKED.includes(name) ? stack(item, inner) : JSON.stringify(item);
    return isList ? inner + json : `${inner}"${name}": ${json}`;
  });
  const body = lines.length > 0 ? `\n${lines.join(',\n')}\n${indent}` : '';
  return isList ? `[${body}]` : `{${body}}`;
}
