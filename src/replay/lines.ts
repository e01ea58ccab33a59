import { type GameRecord, mainLine } from './record';
import { lineFrom, type MoveNode } from './tree';

/** A position by numbers: on line 0 (the main line) or a variation, after so many moves in all. */
export interface TreePlace {
  readonly line: number;
  readonly after: number;
}

export interface Line {
  /** The position that it leaves from, and then its own moves. */
  readonly nodes: readonly MoveNode[];
  /** The number of the line that it leaves; the main line names itself. */
  readonly from: number;
}

/** The tree as a flat list, each line after the one that it leaves. Nesting could overflow a stack. */
export function linesOf(record: GameRecord): Line[] {
  const lines: Line[] = [{ nodes: mainLine(record), from: 0 }];
  for (let from = 0; from < lines.length; from++) {
    const { nodes } = lines[from];
    for (let index = from === 0 ? 0 : 1; index < nodes.length; index++) {
      for (const child of nodes[index].children) {
        if (child !== nodes[index + 1]) {
          lines.push({ nodes: [nodes[index], ...lineFrom(child)], from });
        }
      }
    }
  }
  return lines;
}

export function nodeAt(lines: readonly Line[], { line, after }: TreePlace): MoveNode | undefined {
  const nodes = lines[line]?.nodes;
  return nodes?.[after - nodes[0].ply];
}

export function placeOf(lines: readonly Line[], node: MoveNode): TreePlace {
  const line = lines.findIndex(({ nodes }) => nodes[node.ply - nodes[0].ply] === node);
  return { line, after: node.ply };
}
