import { parse } from 'sugar-high/core';
import * as typescript from 'sugar-high/lang/typescript';

/** Taken at build time, so what is shown is what runs. */
const FILES = import.meta.glob<string>(['../../game/systems/*.ts', '../../mechanics/*/*.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface Source {
  readonly path: string;
  readonly lines: ReturnType<typeof parse>['lines'];
  /** The system's own lines, counted from 0. */
  readonly first: number;
  readonly last: number;
}

/** The highlighted file that defines a system. */
export function sourceOf(system: string): Source | null {
  const start = `export const ${system}: GameSystem`;
  const [path, text] = Object.entries(FILES).find(([, each]) => each.includes(start)) ?? [];
  if (!path || !text) return null;
  const { lines } = parse(text.trimEnd(), typescript);
  const first = lines.findIndex(({ value }) => value.startsWith(start));
  const last = lines.findIndex(({ value }, index) => index > first && value.startsWith('}'));
  return { path: path.replace('../..', 'src'), lines, first, last };
}
