// Writes assets/puzzles/. An order that is filled there already is kept, unless `--fresh` is given.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BOOK, type PlannedSet } from './book';
import { byDifficulty, Chooser, type Entry, type Taste } from './choose';
import { readOrder } from './themes';
import { ordersOfWeek, WEEKS } from './weeks';

const FOLDER = 'assets/puzzles';
const DAILY = 'daily.json';

const GENTLE: Taste = { among: 16, keep: 'easiest' };
const FIRST_FOUND: Taste = { among: 1, keep: 'easiest' };
/** Short puzzles are quick to find, and it is they that can be too plain. */
const tasteFor = (moves: number): Taste => ({
  among: moves < 4 ? 5 : moves < 6 ? 3 : 1,
  keep: 'hardest',
});

const fileOf = ({ name }: PlannedSet, index: number): string =>
  `${String(index + 1).padStart(2, '0')}-${name.toLowerCase().replace(/\W+/g, '-')}.json`;

function entriesIn(file: string): Entry[] {
  const data = JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'));
  return data.puzzles ?? data;
}

const inLines = (entries: readonly Entry[]): string =>
  `[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]`;

/** The run goes on, so that the next has only this order left to fill. */
function unfilled(order: string): [] {
  console.error(`No puzzle was found for "${order}"; try another shape or length`);
  process.exitCode = 1;
  return [];
}

function writeSet(set: PlannedSet, index: number, chooser: Chooser): void {
  const entries = Object.entries(set.puzzles).flatMap(([name, order], at): Entry[] => {
    const intro = at === 0 ? set.intro : undefined;
    const entry = chooser.fill(order, intro ? GENTLE : tasteFor(readOrder(order).moves));
    if (!entry) return unfilled(order);
    const { name: _name, intro: _intro, ...level } = entry.level;
    return [{ ...entry, level: { name, ...(intro && { intro }), ...level } }];
  });
  const head = `"name":${JSON.stringify(set.name)},"about":${JSON.stringify(set.about)}`;
  const text = `{${head},"puzzles":${inLines(byDifficulty(entries))}}\n`;
  writeFileSync(`${FOLDER}/${fileOf(set, index)}`, text);
  console.log(set.name);
}

/** The file is written after each week, so that a run that is stopped loses little. */
function writeDaily(chooser: Chooser, before: readonly Entry[]): void {
  const entries: Entry[] = [];
  for (let week = 0; week < WEEKS; week++) {
    const days = ordersOfWeek(week).flatMap((it) => chooser.fill(it, FIRST_FOUND) ?? unfilled(it));
    entries.push(...byDifficulty(days));
    const later = week < WEEKS - 1 ? before.slice(entries.length) : [];
    writeFileSync(`${FOLDER}/${DAILY}`, `${inLines([...entries, ...later])}\n`);
  }
  console.log(`${entries.length} daily puzzles`);
}

function main(): void {
  const { fresh } = parseArgs({ options: { fresh: { type: 'boolean' } } }).values;
  const orders = [
    ...BOOK.flatMap(({ puzzles }) => Object.values(puzzles)),
    ...Array.from({ length: WEEKS }, (_, week) => ordersOfWeek(week)).flat(),
  ];
  for (const [at, order] of orders.entries()) {
    readOrder(order);
    if (orders.indexOf(order) < at) throw new Error(`"${order}" is ordered twice; change a seed`);
  }

  mkdirSync(FOLDER, { recursive: true });
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.json'));
  const kept = fresh ? [] : files.flatMap(entriesIn).filter(({ order }) => orders.includes(order));
  const chooser = new Chooser(kept);
  const before = files.includes(DAILY) && !fresh ? entriesIn(DAILY) : [];
  for (const [index, set] of BOOK.entries()) writeSet(set, index, chooser);
  for (const file of files)
    if (/^\d/.test(file) && !BOOK.map(fileOf).includes(file)) rmSync(`${FOLDER}/${file}`);
  writeDaily(chooser, before);
}

try {
  main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
