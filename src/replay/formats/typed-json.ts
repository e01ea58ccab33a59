import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { quote, Refusal, refusals } from '../../game/refusal';
import { t } from './messages/json';

const REFUSE = refusals({
  jsonCutShort: t.jsonCutShort,
  badJsonAt: t.badJsonAt,
  nestedTooDeep: t.nestedTooDeep,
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
  const mayBeHalf = code.startsWith('UnexpectedEnd') || code === 'InvalidSymbol';
  const endsHalfway = mayBeHalf && offset + length >= text.length && !/\}\W?$/.test(text.slice(-2));
  if ((offset >= text.length || endsHalfway) && /^\s*[{[/]/.test(json)) {
    return REFUSE.jsonCutShort();
  }
  const lines = json.slice(0, offset).split(/\r\n?|\n/);
  const [row, column] = [lines.length, lines[lines.length - 1].length + 1];
  const found = quote(token.replace(/^"(.*)"$/, '$1'));
  const cause = (): string => CAUSES[code]({ found, token });
  return REFUSE.badJsonAt({ row: String(row), column: String(column), cause }).at({ row, column });
}
