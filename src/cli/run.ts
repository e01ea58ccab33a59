import { Refusal } from '../game/refusal';
import { endingAt, type GameRecord, lastOfMainLine } from '../replay/record';
import { reportMoves, reportPosition, warningsAt } from '../replay/report';
import { type Command, EXIT, UsageError } from './command';
import { drawBoard } from './draw-board';
import { labelOf, loadGame, warn } from './load-game';
import { complain, oneLine, print } from './terminal';
import { trace } from './trace';

export const run: Command = {
  usage: 'run GAME... [--json | --trace]',
  summary: 'Play each game (a file, a link, or - for standard input) and print its result',
  options: {
    json: [null, 'One line of JSON for each game, with every move and event'],
    trace: [null, 'Each system as it runs, with its events and the board after it'],
  },
  async run({ options, positionals: sources }) {
    if (sources.length === 0) throw new UsageError('run needs a game: a file, a link, or -');
    if (options.json && options.trace) throw new UsageError('choose one of --json and --trace');
    let exitCode: number = EXIT.fine;
    for (const source of sources) {
      try {
        const record = await loadGame(source);
        warn(source, warningsAt(record, lastOfMainLine(record)));
        if (options.trace) for (const text of trace(record)) await print(text);
        await (options.json ? printJson(record) : printText(labelOf(source), record));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        complain(`${labelOf(source)}: ${error.message}`);
        if (options.json) await print(`${JSON.stringify({ error: error.message })}\n`);
        exitCode = EXIT.badInput;
      }
    }
    return exitCode;
  },
};

/** In pieces, because the log of a long game is longer than a string may be. */
async function printJson(record: GameRecord): Promise<void> {
  const last = lastOfMainLine(record);
  await print(`${JSON.stringify(reportPosition(record, last)).slice(0, -1)},"moves":[`);
  let separator = '';
  for (const move of reportMoves(record, last)) {
    await print(separator + JSON.stringify(move));
    separator = ',';
  }
  await print(']}\n');
}

async function printText(label: string, record: GameRecord): Promise<void> {
  const last = lastOfMainLine(record);
  const { status, score, board, legalMoves, checksum, wanted = {} } = reportPosition(record, last);
  const reason = endingAt(record, last)?.reason;
  const lacking = Object.entries(wanted).filter(([, amount]) => amount > 0);
  const { level, mode, seed } = record.setup;
  const lines = [
    `${label}: ${level?.name ?? mode}, ${level?.puzzle ? 'puzzle' : `seed ${JSON.stringify(seed)}`}`,
    `${status}${reason ? ` (${reason})` : ''}, score ${score}, moves ${last.ply}, checksum ${checksum}`,
    ...(lacking.length > 0 ? [`wanted: ${lacking.map((goal) => goal.join(' ')).join(', ')}`] : []),
    ...drawBoard(board),
    ...(legalMoves.length > 0 ? [`legal moves: ${legalMoves.join(' ')}`] : []),
  ];
  await print(`${lines.map(oneLine).join('\n')}\n\n`);
}
