import { type Finding, gradeOf, isGraded } from '../../bot/grading';
import type { Gain, Reason } from '../../bot/reason';
import { isPlainCode } from '../../bot/reason-words';
import { exactVerdict, lossOf } from '../../bot/solver/review';
import { type Action, cellsOf, makeAction, type Swap, swap } from '../../game/actions';
import { makeCell } from '../../game/cell-names';
import { neighboursOf } from '../../game/grid';
import { KINDS } from '../../game/kinds';
import { MECHANICS } from '../../game/mechanics';
import type { Rules } from '../../game/modes';

// A finding as it is stored: the move, its expected worth, luck and loss, the better move if there
// is one, and the reason. For example "c4-c5,310,-42,120,f6-f7,clears 4". The rest follows from those.
// In a puzzle it is the move, the fewest moves before and after it, and the better move: "c4-c5,3,,f6-f7"
// left no solution. A move without a grade has the cause: "c4-c5,impossible".

const FIELDS = /^([^,]+),(-?\d{1,15}),(-?\d{1,15}),(\d{1,15}),([^,]*),([^,]+)$/;
const PUZZLE_FIELDS = /^([^,]+),([1-9]\d{0,2}),(\d{0,3}),([^,]*)$/;

const gainWords = (gain?: Gain): (string | number)[] =>
  gain ? [gain.code, gain.code === 'collects' ? gain.kind : gain.progress] : [];

function reasonWords(reason: Reason): (string | number)[] {
  switch (reason.code) {
    case 'makes':
      return [reason.code, reason.special, ...gainWords(reason.gain)];
    case 'fires':
      return [reason.code, ...gainWords(reason.gain)];
    case 'clears':
      return [reason.code, reason.count];
    case 'collects':
    case 'progress':
      return gainWords(reason);
    default:
      return [reason.code];
  }
}

export function writeFinding(rules: Rules, finding: Finding): string {
  const name = makeAction(rules, finding.move);
  if (!isGraded(finding)) return finding.because ? `${name},${finding.because}` : name;
  const { expected, luck, loss, best, reason, fewest } = finding;
  const better = loss > 0 ? makeAction(rules, best) : '';
  if (fewest) return [name, fewest.before, fewest.after, better].join();
  return [name, Math.round(expected), luck, loss, better, reasonWords(reason).join(' ')].join();
}

function readGain([code, detail]: readonly string[]): Gain | undefined {
  if (code === 'collects' && Object.keys(KINDS).includes(String(Number(detail) - 1)))
    return { code, kind: Number(detail) };
  const known = MECHANICS.flatMap(({ bot }) => bot?.reasons ?? []);
  if (code === 'progress' && known.some((each) => each.code === detail))
    return { code, progress: detail };
  return undefined;
}

function readReason(words: readonly string[], cells: readonly string[]): Reason | undefined {
  const [code, detail] = words;
  if (isPlainCode(code)) return { code, cells };
  if (code === 'fires') return { code, gain: readGain(words.slice(1)), cells };
  if (code === 'clears' && /^\d{1,3}$/.test(detail)) return { code, count: Number(detail), cells };
  if (code === 'makes' && MECHANICS.some(({ name, special }) => special && name === detail))
    return { code, special: detail, gain: readGain(words.slice(2)), cells };
  const gain = readGain(words);
  return gain && { ...gain, cells };
}

function readSwap(rules: Rules, name: string): Swap | undefined {
  const cells = Array.from({ length: rules.rows * rules.cols }, (_, cell) => cell);
  const from = cells.find((cell) => name.startsWith(`${makeCell(rules, cell)}-`));
  if (from === undefined) return undefined;
  return neighboursOf(rules, from)
    .map((to) => swap(from, to))
    .find((each) => makeAction(rules, each) === name);
}

/** Undefined if the text is about another move, or is not one that `writeFinding` could have made. */
export function readFinding(rules: Rules, move: Action, text: string): Finding | undefined {
  const name = makeAction(rules, move);
  if (move.type !== 'swap') return text === name ? { move, grade: 'ungraded' } : undefined;
  const fields = FIELDS.exec(text);
  if (fields?.[1] !== name) return undefined;
  const [expected, luck, loss] = fields.slice(2, 5).map(Number);
  const best = loss > 0 ? readSwap(rules, fields[5]) : move;
  if (!best) return undefined;
  const cells = cellsOf(best).map((cell) => makeCell(rules, cell));
  const reason = readReason(fields[6].split(' '), cells);
  return reason && { move, best, reason, loss, luck, expected, ...gradeOf(rules, loss) };
}

/** The same for a move of a puzzle. */
export function readPuzzleFinding(rules: Rules, move: Action, text: string): Finding | undefined {
  const name = makeAction(rules, move);
  for (const because of ['impossible', 'unknown'] as const)
    if (text === `${name},${because}`) return { move, grade: 'ungraded', because };
  const fields = PUZZLE_FIELDS.exec(text);
  if (fields?.[1] !== name || move.type !== 'swap') return undefined;
  const fewest = { before: Number(fields[2]), after: fields[3] ? Number(fields[3]) : null };
  const loss = lossOf(fewest);
  const best = loss > 0 ? readSwap(rules, fields[4]) : move;
  return best && loss >= 0 ? exactVerdict(rules, move, best, fewest) : undefined;
}
