import { makeColumn } from '../../../game/cell-names';
import { Special } from '../../../game/components';
import { PARTS, signOf, variantsOf } from '../../../game/notation';
import { nameOfVariant, variantWithSign } from '../../../game/parts';
import { type FieldDrawing, siteOfColumn, unlessEmpty } from '../../../view/drawing';
import { FUSE, LONGEST } from '../../fuse/part';
import { type Entry, MOST } from '../field';
import { t } from '../messages/look';

const FUSED = 'fuse';
const SPECIALS = PARTS.filter(({ adds }) => adds?.includes(Special)).flatMap(variantsOf);

const colOf = ({ column }: Entry): number => siteOfColumn(column).col;

export const DRAWING: Omit<FieldDrawing<Entry[]>, 'props'> = {
  name: t.name,
  prompt: t.prompt,
  span: 'column',
  settings: [
    {
      key: 'makes',
      label: t.makes,
      initial: '+',
      choices: [
        [FUSED, t.makesFuse],
        ...SPECIALS.map((each) => [signOf(each), () => nameOfVariant(each)] as const),
      ],
    },
    {
      key: 'fuse',
      label: t.fuse,
      initial: 9,
      least: 1,
      most: LONGEST,
      applies: ({ makes }) => makes === FUSED,
    },
    { key: 'every', label: t.every, initial: 4, least: 1, most: MOST },
    { key: 'atOnce', label: t.atOnce, initial: 1, least: 1, most: MOST },
  ],
  draw(machines = [], squares, { makes, fuse, every, atOnce }) {
    const cols = [...new Set(squares.map(({ col }) => col))];
    const added = cols.map((col) => ({
      column: makeColumn(col),
      makes: makes === FUSED ? FUSE.signs[Number(fuse)] : String(makes),
      every: Number(every),
      atOnce: Number(atOnce),
    }));
    const others = machines.filter((machine) => !cols.includes(colOf(machine)));
    return [...others, ...added].sort((a, b) => colOf(a) - colOf(b));
  },
  without: (machines, goes) =>
    unlessEmpty(machines.filter(({ column }) => !goes(siteOfColumn(column)))),
  valuesAt(machines, col) {
    const {
      makes = '',
      every = 1,
      atOnce = 1,
    } = machines.find((each) => colOf(each) === col) ?? {};
    const made = variantWithSign(PARTS, makes.replace(/^[a-z.]/i, ''));
    const isSpecial = SPECIALS.some(({ part }) => part === made?.part);
    const fuse = made?.part === FUSE && made.value > 0 && { makes: FUSED, fuse: made.value };
    return { every, atOnce, ...fuse, ...(made && isSpecial && { makes: signOf(made) }) };
  },
};
