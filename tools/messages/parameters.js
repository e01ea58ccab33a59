import { parse } from '@messageformat/parser';

const TYPES = {
  argument: 'string',
  function: 'number',
  plural: 'number',
  selectordinal: 'number',
  select: 'string | boolean',
};

export const TAG = 'Tag<Part>';

/** Every token of a message, however deep. It throws if the message is not ICU. */
export function tokensOf(message) {
  const flatten = (tokens) =>
    tokens.flatMap((token) => [token, ...(token.cases ?? []).flatMap((it) => flatten(it.tokens))]);
  return flatten(parse(message));
}

/** Each parameter of a message with its TypeScript type, in alphabetical order. A tag is one too. */
export function parametersOf(message) {
  const types = {};
  for (const { arg, type } of tokensOf(message)) {
    // A value that is printed as well as selected by has the narrower type.
    if (arg && (!types[arg] || types[arg] === TYPES.select)) types[arg] = TYPES[type];
  }
  for (const [, tag] of message.matchAll(/<(\w+)>/g)) types[tag] = TAG;
  return Object.fromEntries(Object.entries(types).sort());
}
