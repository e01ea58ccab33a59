import { createScanner, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { quote, quoting, Refusal, refusals } from '../../game/refusal';
import { t } from './messages/json';

const REFUSE = refusals({
  jsonCutShort: t.jsonCutShort,
  badJsonAt: t.badJsonAt,
  nestedTooDeep: t.nestedTooDeep,
  givenTwice: quoting(t.givenTwice),
});

const INVISIBLE = /[\p{Z}\p{Cf}]/u;
/** What mail and chat programs put between the parts: other spaces, and a fence round the whole. */
const PADDING = /^([\p{Z}\p{Cf}]+|```\w*)$/u;

/** `found` is the `token` in quotes. */
type Cause = (fault: Record<'found' | 'token', string>) => string;

/** What was probably meant by something that JSON does not know. */
const ADVICE: readonly [RegExp, Cause][] = [
  [INVISIBLE, t.invisible],
  [/^(true|false|null)$/i, t.strayCapitals],
  [/^#/, t.strayHash],
  [/^=/, t.strayEquals],
  [/[\p{L}'\p{Pi}\p{Pf}]/u, t.strayWord],
];

const CAUSES: Record<ReturnType<typeof printParseErrorCode>, Cause> = {
  InvalidSymbol: (fault) =>
    (ADVICE.find(([pattern]) => pattern.test(fault.token))?.[1] ?? t.stray)(fault),
  InvalidNumberFormat: t.notANumber,
  UnexpectedEndOfNumber: t.notANumber,
  PropertyNameExpected: t.noName,
  ValueExpected: t.noValue,
  ColonExpected: t.noColon,
  CommaExpected({ found, token }) {
    if ('}:'.includes(token)) return t.openList();
    if (token === ']') return t.notClosed({ bracket: '}' });
    return /^[-\d]/.test(token) ? t.noCommaOrQuotes({ found }) : t.noComma({ found });
  },
  CloseBraceExpected: () => t.notClosed({ bracket: '}' }),
  CloseBracketExpected: () => t.notClosed({ bracket: ']' }),
  EndOfFileExpected: ({ found, token }) =>
    token === ':' ? t.notOpened({ bracket: '{' }) : t.afterTheEnd({ found }),
  InvalidCommentToken: t.strayComment,
  UnexpectedEndOfComment: t.openComment,
  UnexpectedEndOfString: t.openText,
  InvalidUnicode: t.badUnicode,
  InvalidEscapeCharacter: t.badEscape,
  InvalidCharacter: t.control,
  '<unknown ParseErrorCode>': t.stray,
};

/** JSON as people type it, with comments and trailing commas. A fault reads alike in every browser. */
export function parseTyped(json: string): unknown {
  // Only the first fault is told, and a large file of something else would have millions.
  const faults = Object.assign([], {
    push(fault: ParseError): void {
      const [code, token] = [printParseErrorCode(fault.error), tokenOf(json, fault)];
      // The parser keeps a tab in a text, and passes over what it does not know.
      const isHarmless =
        code === 'InvalidCharacter' || (code === 'InvalidSymbol' && PADDING.test(token));
      if (!isHarmless) throw refusalOf(json, fault);
    },
  });
  try {
    // The copy leaves behind the prototype that a "__proto__" key gives an object.
    return JSON.parse(JSON.stringify(parse(json, faults, { allowTrailingComma: true })));
  } catch (error) {
    // Nothing else can go wrong but that the stack runs out.
    throw error instanceof Refusal ? error : REFUSE.nestedTooDeep();
  }
}

const tokenOf = (json: string, { offset, length }: ParseError): string =>
  json.slice(offset, offset + length);

function refusalOf(json: string, fault: ParseError): Refusal {
  const { offset, length } = fault;
  const [code, token, text] = [
    printParseErrorCode(fault.error),
    tokenOf(json, fault),
    json.trimEnd(),
  ];
  const isAfter = endsBefore(json, offset);
  const mayBeHalf = code.startsWith('UnexpectedEnd') || code === 'InvalidSymbol';
  const endsHalfway = mayBeHalf && offset + length >= text.length && !/\}\W?$/.test(text.slice(-2));
  if ((offset >= text.length || endsHalfway) && /^\s*[{[/]/.test(json) && !isAfter) {
    return REFUSE.jsonCutShort();
  }
  const { row, column } = placeOf(json, offset);
  const found = quote(token.replace(/^"(.*)"$/, '$1'));
  // A word that follows the whole would not be mended by quotes.
  const say: Cause = isAfter && /^[\p{L}"']/u.test(token) ? t.afterTheEnd : CAUSES[code];
  const cause = (): string => say({ found, token });
  return REFUSE.badJsonAt({ row: String(row), column: String(column), cause }).at({ row, column });
}

function placeOf(json: string, offset: number): Record<'row' | 'column', number> {
  const lines = json.slice(0, offset).split(/\r\n?|\n/);
  return { row: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** Each token but spaces and comments. `sign` is its first character, and `value` a text's contents. */
function* tokensOf(json: string): Generator<{ offset: number; sign: string; value: string }> {
  const scanner = createScanner(json, true);
  for (scanner.scan(); scanner.getTokenOffset() < json.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    yield { offset, sign: json[offset], value: scanner.getTokenValue() };
  }
}

/** Whether the outermost bracket is closed before an offset. */
function endsBefore(json: string, offset: number): boolean {
  let depth = 0;
  for (const { sign } of tokensOf(json.slice(0, offset))) {
    if ('{['.includes(sign)) depth++;
    if ('}]'.includes(sign) && --depth === 0) return true;
  }
  return false;
}

/** Refuses an object with two fields of one name, since a parser would silently drop the first. */
export function checkRepeats(json: string): void {
  const open: Set<string>[] = [];
  let name = { offset: 0, value: '' };
  for (const token of tokensOf(json)) {
    if (token.sign === '{') open.push(new Set());
    if (token.sign === '}') open.pop();
    if (token.sign === '"') name = token;
    if (token.sign !== ':') continue;
    if (open.at(-1)?.has(name.value)) {
      const place = placeOf(json, name.offset);
      throw REFUSE.givenTwice({ text: name.value, row: String(place.row) }).at(place);
    }
    open.at(-1)?.add(name.value);
  }
}
