import { type ParseArgsConfig, parseArgs } from 'node:util';
import { closest } from '../game/fields';
import { quote } from '../game/refusal';

export const EXIT = { fine: 0, badInput: 1, badUsage: 2 } as const;

/** The command line itself is wrong, rather than a file that it names. */
export class UsageError extends Error {}

export interface Arguments {
  readonly options: Record<string, string | boolean | undefined>;
  readonly positionals: string[];
}

export interface Command {
  readonly usage: string;
  readonly summary: string;
  /** For each option: the name of its value (null for a switch), and what it does. */
  readonly options: Record<string, readonly [value: string | null, about: string]>;
  /** Resolves to the exit code. */
  run(args: Arguments): Promise<number>;
}

export function parseArguments(command: Command, args: string[]): Arguments {
  const options: ParseArgsConfig['options'] = {};
  for (const [name, [value]] of Object.entries(command.options)) {
    options[name] = { type: value ? 'string' : 'boolean' };
  }
  // Not strict, so that the messages below can be ours.
  const { values, positionals } = parseArgs({ args, options, strict: false });
  for (const [name, value] of Object.entries(values)) {
    if (!Object.hasOwn(options, name)) {
      const flag = name.length > 1 ? `--${name}` : `-${name}`;
      const known = Object.keys(options).map((option) => `--${option}`);
      throw unknownWord('option', flag, known);
    }
    if (typeof value !== options[name].type) {
      throw new UsageError(`--${name} ${value === true ? 'needs a value' : 'takes no value'}`);
    }
  }
  return { options: values as Arguments['options'], positionals };
}

export function unknownWord(noun: string, word: string, known: string[]): UsageError {
  const meant = closest(word, known);
  return new UsageError(`unknown ${noun} ${quote(word)}${meant ? `, did you mean ${meant}?` : ''}`);
}

export function wholeOption(
  { options }: Arguments,
  name: string,
  min: number,
  max: number,
): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  const value = /^\d+$/.test(String(text)) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new UsageError(
    `--${name} must be a whole number from ${min} to ${max}, not ${quote(text)}`,
  );
}

export function choiceOption<Choice extends string>(
  { options }: Arguments,
  name: string,
  choices: readonly Choice[],
): Choice {
  const text = options[name];
  const choice = choices.find((each) => each === String(text).toLowerCase());
  if (choice) return choice;
  const fault = text === undefined ? 'is missing' : `cannot be ${quote(text)}`;
  throw new UsageError(`--${name} ${fault}; choose one of ${choices.join(', ')}`);
}

/** The one argument that a command needs. */
export function onlyArgument({ positionals }: Arguments, command: string, what: string): string {
  if (positionals.length === 1) return positionals[0].trim();
  const fault =
    positionals.length === 0 ? 'needs' : `got ${positionals.length} arguments, but takes only`;
  throw new UsageError(`${command} ${fault} ${what}`);
}

const MAX_SEED_LENGTH = 200;

/** What the seeds of a bot's games begin with. */
export function seedOption({ options }: Arguments): string {
  const seed = String(options.seed ?? 0).trim();
  if (seed.length <= MAX_SEED_LENGTH) return seed;
  throw new UsageError(`--seed is longer than ${MAX_SEED_LENGTH} characters`);
}
