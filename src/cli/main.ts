#!/usr/bin/env node
import { version } from '../../package.json';
import { balance } from './balance';
import { type Command, EXIT, parseArguments, UsageError, unknownWord } from './command';
import { link } from './link';
import { review } from './review';
import { run } from './run';
import { serve } from './serve';
import { simulate } from './simulate';
import { solve } from './solve';
import { complain } from './terminal';

const COMMANDS: Record<string, Command> = { serve, run, simulate, balance, solve, review, link };

const table = (rows: string[][]): string =>
  rows.map(([left, right]) => `  ${left.padEnd(18)}${right}`).join('\n');

const overview = (): string => `Taffy Tangle, a match-three game for the browser.

Usage: taffy-tangle [command] [options]

${table(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))}

Without a command, it serves the game. "taffy-tangle COMMAND --help" lists a command's options.
Exit codes: 0 fine, 1 bad input, 2 bad usage.`;

function helpFor({ usage, summary, options }: Command): string {
  const rows = Object.entries(options).map(([name, [value, about]]) => [
    `--${name} ${value ?? ''}`,
    about,
  ]);
  rows.push(['--help', 'Show this text'], ['--version', 'Show the version']);
  return `Usage: taffy-tangle ${usage}\n\n${summary}.\n\n${table(rows)}`;
}

async function main(args: string[]): Promise<number> {
  const named = args.length > 0 && !args[0].startsWith('-');
  const name = named ? args[0] : 'serve';
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : null;

  if (args.includes('--version')) console.log(version);
  else if (args.includes('--help') || args.includes('-h') || name === 'help') {
    console.log(named && command ? helpFor(command) : overview());
  } else if (command) return command.run(parseArguments(command, args.slice(named ? 1 : 0)));
  else throw unknownWord('command', name, Object.keys(COMMANDS));
  return EXIT.fine;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') complain(error.message);
  process.exit(error.code === 'EPIPE' ? EXIT.fine : EXIT.badInput);
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  complain(error instanceof Error ? error.message : String(error));
  if (error instanceof UsageError) console.error('See "taffy-tangle --help".');
  process.exitCode = error instanceof UsageError ? EXIT.badUsage : EXIT.badInput;
}
