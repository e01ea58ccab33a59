import { resourceIn, type Snapshot } from '../../ecs/snapshot';
import type { GameEvent } from '../../game/events';
import type { Ruleset } from '../../game/ruleset';
import { numbersIn } from '../what-if/edits';
import { namesIn } from './parse';

export interface Completion {
  readonly label: string;
  /** The whole line with it. */
  readonly text: string;
}

/** What the word at the end of a line could become. An event's fields are known from `examples`. */
export function completionsOf(
  line: string,
  snapshot: Snapshot,
  examples: readonly GameEvent[],
): Completion[] {
  const [, start, name, dot, field] = /^((?:.*[,|])?\s*!?\s*)(\w*)(\.?)(\w*)$/.exec(line) ?? [];
  if (name === undefined) return [];
  const ruleset = snapshot.schema as Ruleset;
  const begins = (word: string, typed: string): boolean =>
    word !== typed && word.toLowerCase().startsWith(typed.toLowerCase());
  const fields = [
    ...ruleset.components.flatMap((each) =>
      each.name.toLowerCase() === name.toLowerCase() ? each.fields.map((it) => it.name) : [],
    ),
    ...ruleset.resources.flatMap((each) =>
      each.name === name ? numbersIn(resourceIn(snapshot, each)).map(([key]) => key) : [],
    ),
    ...Object.keys(examples.find(({ type }) => type === name) ?? {}).filter(
      (key) => key !== 'type',
    ),
  ].filter((each) => each && begins(each, field));
  const words = [
    ...(dot ? [] : namesIn(ruleset).filter((each) => begins(each, name))),
    ...fields.map((each) => `${name}.${each}`),
  ];
  return words.map((label) => ({ label, text: start + label }));
}
