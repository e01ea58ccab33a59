import { resourceIn } from '../../ecs/snapshot';
import type { Action } from '../../game/actions';
import type { GameSnapshot } from '../../game/game';
import { Result, Score } from '../../game/resources';
import { ALL_STARS } from '../../game/scoring';
import type { Cursor } from '../../replay/cursors';
import { gameAt } from '../../replay/record';
import type { Fault, Stepper } from '../../replay/stepper';
import { gameBefore } from '../../replay/steps';
import { summarise } from '../../replay/summary';
import { lineFrom, type MoveNode } from '../../replay/tree';
import { checkWorld } from './check';
import { applyEdit, type Edit } from './edits';
import { REFUSE_EDIT } from './refusals';

/** A game that goes on from an edited world. It has a move tree of its own, and shares nothing that changes. */
export interface WhatIf {
  readonly stepper: Stepper;
  /** The edit. */
  readonly words: string;
  /** The move in which it was made, and how many of that move's steps lie before it. */
  readonly ply: number;
  readonly offset: number;
}

export const describeFault = ({ system, error }: Fault): Error =>
  REFUSE_EDIT.breaksSystem({
    system,
    cause: error instanceof Error ? error.message : String(error),
  });

/** How many steps of its move come before a stepper's first frame. */
export const offsetOf = (whatIf: WhatIf | undefined): number =>
  whatIf?.stepper.ply === whatIf?.ply ? (whatIf?.offset ?? 0) : 0;

/** Edits the world where `from` stands, which is in the real game or in `parent`. */
export function startWhatIf(
  real: Stepper,
  parent: WhatIf | undefined,
  edit: Edit,
  makeStepper: (cursor: Cursor) => Stepper,
): WhatIf {
  const from = parent?.stepper ?? real;
  const { record } = from.cursor;
  const { snapshot, words } = applyEdit(record.setup, from.frame.snapshot, edit);
  const isOver = from.action !== null && snapshot.next === null;
  const root = nodeOf(null, null, from.base.ply + Number(isOver), snapshot);
  const resumed = from.action;
  const script = real.moves.map(({ action }) => action);

  let node = root;
  const cursor: Cursor = {
    record: { ...record, root, position: root, finishedAt: null, recent: [] },
    node: () => node,
    line: () => lineFrom(root),
    next() {
      if (node.snapshot?.next) return resumed;
      // The real game's moves follow, for as long as they can be played.
      const action = node.children[0]?.action ?? script[node.ply];
      return action && !gameAt(record, node).objectionTo(action) ? action : null;
    },
    forward(action) {
      const [known] = node.children;
      if (known?.action !== action) {
        const game = gameBefore(record, node, action);
        game.settle();
        node.children[0] = nodeOf(node, action, node.ply + 1, game.snapshot());
      }
      [node] = node.children;
    },
    visit(other) {
      node = other;
    },
    check: checkWorld,
  };
  const stepper = makeStepper(cursor);
  if (stepper.fault && snapshot.next) throw describeFault(stepper.fault);
  const offset = isOver ? 0 : offsetOf(parent) + from.index + Number(edit.type === 'skip');
  return { stepper, words, ply: root.ply + 1, offset };
}

const nodeOf = (
  parent: MoveNode | null,
  action: Action | null,
  ply: number,
  snapshot: GameSnapshot,
): MoveNode => ({
  parent,
  children: [],
  action,
  ply,
  score: resourceIn(snapshot, Score),
  ending: resourceIn(snapshot, Result),
  mostStars: ALL_STARS,
  summary: summarise([]),
  thinkMs: null,
  events: null,
  isCut: false,
  snapshot,
});
