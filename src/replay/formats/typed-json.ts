import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { quote, Refusal } from '../../game/refusal';
import { REFUSE_FILE } from './refusals';

const QUOTES = 'names and text go in straight double quotes';

const CAUSES: Record<ReturnType<typeof printParseErrorCode>, (found: string) => string> = {
  InvalidSymbol: (found) =>
    /^"\s/.test(found) ? 'this is not a plain space' : `${found} cannot stand here; ${QUOTES}`,
  InvalidNumberFormat: (found) => `${found} is not a number`,
  UnexpectedEndOfNumber: (found) => `${found} is not a number`,
  PropertyNameExpected: () => 'a name in double quotes is missing',
  ValueExpected: () => 'a value is missing',
  ColonExpected: () => 'a colon is missing',
  CommaExpected: (found) => `a comma is missing before ${found}`,
  CloseBraceExpected: () => 'a closing } is missing',
  CloseBracketExpected: () => 'a closing ] is missing',
  EndOfFileExpected: (found) => `${found} comes after the last closing bracket`,
  InvalidCommentToken: () => 'a comment cannot stand here',
  UnexpectedEndOfComment: () => 'this comment is never closed',
  UnexpectedEndOfString: () => 'this text lacks its closing quote',
  InvalidUnicode: () => '\\u needs four hexadecimal digits',
  InvalidEscapeCharacter: () => 'a backslash in text must be written twice',
  InvalidCharacter: () => 'this text holds a tab or another control character',
  '<unknown ParseErrorCode>': (found) => `${found} cannot stand here`,
};

/** JSON as people type it, with comments and trailing commas. A fault reads alike in every browser. */
export function parseTyped(json: string): unknown {
  // Only the first fault is told, and a large file of something else would have millions.
  const faults = Object.assign([], {
    push(fault: ParseError): never {
      throw refusalOf(json, fault);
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

function refusalOf(json: string, { error, offset, length }: ParseError): Refusal {
  const code = printParseErrorCode(error);
  const end = json.trimEnd().length;
  const isUnfinished = code.startsWith('UnexpectedEnd') || code === 'InvalidSymbol';
  if (offset + (isUnfinished ? length : 0) >= end && /^\s*[{[/]/.test(json)) {
    return REFUSE_FILE.jsonCutShort();
  }
  const lines = json.slice(0, offset).split(/\r\n?|\n/);
  const [row, column] = [lines.length, lines[lines.length - 1].length + 1];
  const cause = CAUSES[code](quote(json.slice(offset, offset + length).replace(/^"(.*)"$/, '$1')));
  return REFUSE_FILE.badJsonAt({ row, column, cause }).at({ row, column });
}
