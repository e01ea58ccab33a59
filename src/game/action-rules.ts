import { type Action, type ActionType, actionOn } from './actions';
import { parseCell, plainDashes } from './cell-names';
import { closest } from './fields';
import type { Size } from './grid';
import type { ActionRule } from './mechanic';
import { MECHANICS } from './mechanics';
import { t } from './messages/actions';
import { objectionToSwap } from './objections';
import type { Refusal } from './refusal';
import { REFUSE } from './refusals';
import { Result } from './resources';
import { FIRST_SYSTEM } from './schedule';
import type { GameWorld } from './world';

const SWAP: ActionRule<'swap'> = { cells: 2, version: 1, objection: objectionToSwap };

const RULES: Readonly<Record<ActionType, ActionRule>> = Object.assign(
  { swap: SWAP },
  ...MECHANICS.map(({ actions }) => actions),
);

export const ruleOfAction = (type: ActionType): ActionRule => RULES[type];

/** Why a game at rest can take no action of a type; null if it can. */
export function barTo(world: GameWorld, type: ActionType): Refusal | null {
  const { bar, followsTheEnd, notHere = t.notInThisGame } = RULES[type];
  if (world.read(Result) && !followsTheEnd) return REFUSE.afterTheEnd();
  const { schedule, isPuzzle } = world.ruleset;
  if (!schedule.has(FIRST_SYSTEM[type]))
    return isPuzzle ? REFUSE.notInAPuzzle() : REFUSE.notInThisGame({ why: notHere });
  return bar?.(world) ?? null;
}

export const objectionTo = (world: GameWorld, action: Action): Refusal | null =>
  barTo(world, action.type) ?? RULES[action.type].objection?.(world, action) ?? null;

/** A swap is written without its type. */
const NAMED = (Object.keys(RULES) as ActionType[]).filter((type) => type !== 'swap');
const CELLS = [/^$/, /^([a-z]\d{1,3})$/, /^([a-z]\d{1,3})-?([a-z]\d{1,3})$/];
const EXAMPLES = ['', ' c4', ' c4-c5'];

export function parseAction(size: Size, text: string): Action {
  const compact = plainDashes(text.replace(/\s/g, '')).toLowerCase();
  const named = NAMED.find((type) => compact.startsWith(type));
  const type = named ?? 'swap';
  const cells = CELLS[RULES[type].cells].exec(compact.slice(named?.length ?? 0))?.slice(1);
  if (cells)
    return actionOn(
      type,
      cells.map((cell) => parseCell(size, cell)),
    );
  const meant =
    named ?? (closest(/^[a-z]{3,}/i.exec(text.trim())?.[0] ?? '', NAMED) as ActionType | undefined);
  throw REFUSE.notAMove({
    text,
    example: meant ? `"${meant}${EXAMPLES[RULES[meant].cells]}"` : 'c4-c5',
  });
}
