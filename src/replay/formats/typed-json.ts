import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { quote, Refusal } from '../../game/refusal';
import { REFUSE_FILE } from './refusals';

const INVISIBLE = /[\p{Z}\p{Cf}]/u;
/** What mail and chat programs put between the parts: other spaces, and a fence round the whole. */
const PADDING = /^([\p{Z}\p{Cf}]+|```\w*)$/u;

/** What was probably meant by something that JSON does not know. */
const ADVICE: readonly [RegExp, string][] = [
  [/^(true|false|null)$/i, '; write it in small letters'],
  [/^#/, '; a comment starts with //'],
  [/^=/, '; a colon goes after a name'],
  [/[\p{L}'\p{Pi}\p{Pf}]/u, '; names and text go in straight double quotes'],
];

const CAUSES: Record<
  ReturnType<typeof printParseErrorCode>,
  (found: string, token: string) => string
> = {
  InvalidSymbol: (found, token) =>
    INVISIBLE.test(token)
      ? 'there is an invisible character that is not a plain space'
      : `${found} cannot stand here${ADVICE.find(([pattern]) => pattern.test(token))?.[1] ?? ''}`,
  InvalidNumberFormat: (found) => `${found} is not a number`,
  UnexpectedEndOfNumber: (found) => `${found} is not a number`,
  PropertyNameExpected: () => 'a name in double quotes is missing',
  ValueExpected: () => 'a value is missing',
  ColonExpected: () => 'a colon is missing',
  CommaExpected(found, token) {
    if ('}:'.includes(token)) return 'a list lacks its closing ]';
    if (token === ']') return 'a closing } is missing';
    return `a comma is missing before ${found}${/^[-\d]/.test(token) ? ', or quotes round the value' : ''}`;
  },
  CloseBraceExpected: () => 'a closing } is missing',
  CloseBracketExpected: () => 'a closing ] is missing',
  EndOfFileExpected: (found, token) =>
    token === ':'
      ? 'the { that opens the file is missing'
      : `${found} comes after the last closing bracket`,
  InvalidCommentToken: () => 'a comment cannot stand here',
  UnexpectedEndOfComment: () => 'this comment is never closed',
  UnexpectedEndOfString: () => 'this text lacks its closing quote',
  InvalidUnicode: () => '\\u needs four hexadecimal digits',
  InvalidEscapeCharacter: () => 'a backslash in text must be written twice',
  InvalidCharacter: () => 'this text holds a control character',
  '<unknown ParseErrorCode>': (found) => `${found} cannot stand here`,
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
    throw error instanceof Refusal ? error : REFUSE_FILE.nestedTooDeep();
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
    return REFUSE_FILE.jsonCutShort();
  }
  const lines = json.slice(0, offset).split(/\r\n?|\n/);
  const [row, column] = [lines.length, lines[lines.length - 1].length + 1];
  const cause = CAUSES[code](quote(token.replace(/^"(.*)"$/, '$1')), token);
  return REFUSE_FILE.badJsonAt({ row, column, cause }).at({ row, column });
}
