import { actionsOf, recordFromActions } from './from-actions';
import { type GameNotes, type GameRecord, lastOfMainLine } from './record';
import { type MoveNode, makeFirstChild, pathTo, subtreeOf } from './tree';

/** The first move of the variation that `node` lies in, or null on the main line. */
export function variationStart(record: GameRecord, node: MoveNode): MoveNode | null {
  for (let at = node; at.parent; at = at.parent) {
    if (at.parent.children[0] !== at || at.parent === record.finishedAt) return at;
  }
  return null;
}

/** Makes the line through `node` the main line. A game that was called finished stays so. */
export function promote(record: GameRecord, node: MoveNode): void {
  const wasFinished = record.finishedAt !== null;
  pathTo(node).forEach(makeFirstChild);
  record.finishedAt = null;
  record.position = lastOfMainLine(record);
  if (wasFinished && !record.position.ending) record.finishedAt = record.position;
}

/** Removes a move and all that follows it. Returns a function that puts them back. */
export function prune(record: GameRecord, start: MoveNode): () => void {
  const { parent } = start;
  if (!parent) throw new Error('The root cannot be pruned');
  const removed = subtreeOf(start);
  const index = parent.children.indexOf(start);
  parent.children.splice(index, 1);
  record.size -= removed.length;
  if (removed.includes(record.position)) record.position = parent;
  return () => {
    parent.children.splice(index, 0, start);
    record.size += removed.length;
  };
}

/** A new game with the moves up to `node`, and nothing else. */
export function copyUpTo(
  record: GameRecord,
  node: MoveNode,
  notes: Partial<GameNotes>,
): GameRecord {
  const path = pathTo(node);
  const copy = recordFromActions(record.setup, actionsOf(path), notes);
  for (const step of pathTo(copy.position)) step.thinkMs = path[step.ply].thinkMs;
  return copy;
}
