import type { Action, Swap } from '../game/actions';
import type { Rules } from '../game/modes';
import { FLAT_SHARE } from './appraise';
import type { Reason } from './reason';

/** The most points that a move of each grade gives up, under tiered scoring. */
const GRADE_LIMITS = {
  best: 0,
  good: 80,
  inaccuracy: 200,
  mistake: 400,
  blunder: Number.POSITIVE_INFINITY,
};
export type Grade = keyof typeof GRADE_LIMITS;
export const GRADES = Object.keys(GRADE_LIMITS) as Grade[];

/** Giving up this many points leaves a move 37% accurate. */
const ACCURACY_SCALE = 200;

export interface Judgement {
  /** The move itself, if nothing is clearly better. */
  readonly best: Swap;
  readonly reason: Reason;
  /** The expected points given up, or in a puzzle the moves. */
  readonly loss: number;
  readonly grade: Grade;
  /** From 0 to 100. */
  readonly accuracy: number;
  /** The move's own expected worth. */
  readonly expected: number;
}

export interface Verdict extends Judgement {
  readonly move: Swap;
  /** What the refills gave beyond what could be expected. */
  readonly luck: number;
  /** In a puzzle: the length of a shortest solution before the move, and after it if there is one. */
  readonly fewest?: { readonly before: number; readonly after: number | null };
}

/** The coach grades swaps alone, and in a puzzle only what the solver knows. The rest is only listed. */
export interface Ungraded {
  readonly move: Action;
  readonly grade: 'ungraded';
  /** How a puzzle stood. */
  readonly because?: 'impossible' | 'unknown';
}

export type Finding = Verdict | Ungraded;

export const isGraded = (finding: Finding): finding is Verdict => finding.grade !== 'ungraded';

export interface Review {
  /** Null for a game without moves. */
  readonly accuracy: number | null;
  readonly loss: number;
  readonly luck: number;
}

export const sumOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0);

export function gradeOf({ scoring }: Rules, loss: number): Pick<Judgement, 'grade' | 'accuracy'> {
  // The points given up, as tiered scoring would count them.
  const weight = loss / (scoring === 'flat' ? FLAT_SHARE : 1);
  return {
    grade: GRADES.find((grade) => weight <= GRADE_LIMITS[grade]) ?? 'blunder',
    accuracy: 100 * Math.exp(-weight / ACCURACY_SCALE),
  };
}

export function sumUp(findings: readonly Finding[]): Review {
  const verdicts = findings.filter(isGraded);
  const total = (key: 'accuracy' | 'loss' | 'luck'): number =>
    sumOf(verdicts.map((verdict) => verdict[key]));
  const accuracy =
    verdicts.length > 0 ? Math.round((10 * total('accuracy')) / verdicts.length) / 10 : null;
  return { accuracy, loss: total('loss'), luck: total('luck') };
}
