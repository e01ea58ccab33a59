// The ways in which people's files and links differ from the clean form, and the ways they are wrong.
// Both the unit tests and the browser tests go through these.

export const CLEAN = {
  format: 'taffy-tangle',
  version: 1,
  mode: 'rush',
  seed: '7',
  rules: { specials: false, moveLimit: 30, target: null },
  board: ['B R Y', 'R B O', 'Y G B', 'G O Y', 'O G P'],
  refill: ['', 'BBY', ''],
  moves: ['a4-b4', 'b4-b5'],
};

const pretty = JSON.stringify(CLEAN, null, 2);
const withFields = (fields) => Buffer.from(JSON.stringify({ ...CLEAN, ...fields }));

export const ORDINARY_FILES = {
  'a byte-order mark': Buffer.from(`\uFEFF${pretty}`),
  'UTF-16': Buffer.from(`\uFEFF${pretty}`, 'utf16le'),
  'UTF-16, big-endian': Buffer.from(`\uFEFF${pretty}`, 'utf16le').swap16(),
  'UTF-16 without a mark': Buffer.from(pretty, 'utf16le'),
  CRLF: Buffer.from(pretty.replaceAll('\n', '\r\n')),
  'comments and trailing commas': Buffer.from(
    `// From https://example.org/#/replay/1abc\n${pretty.replace(/\n( *[\]}])/g, ', /* last */\n$1')} // end`,
  ),
  'a code fence, and the spaces of a web page': Buffer.from(
    `\`\`\`json\n${pretty.replace(/^ +/gm, '\u00a0\u200b')}\n\`\`\`\n`,
  ),
  'tabs between cells': Buffer.from(pretty.replace('B R Y', 'B\tR\tY')),
  'other letter case': withFields({
    mode: 'RUSH',
    board: CLEAN.board.map((row) => row.toLowerCase()),
    refill: ['', 'bBy', ''],
    moves: ['A4-B4', 'b4-B5'],
  }),
  'other ways to write a move': withFields({ moves: ['a4 b4', 'b4b5'] }),
  'an en dash': withFields({ moves: ['a4–b4', 'b4 – b5'] }),
  'spaces around values': withFields({
    format: ' taffy-tangle ',
    mode: ' rush ',
    seed: ' 7 ',
    board: CLEAN.board.map((row) => ` ${row}\t`),
    refill: [' ', ' B B Y ', ''],
    moves: [' a4-b4 ', 'b4-b5 '],
  }),
  'numbers as text': withFields({
    version: '1',
    seed: 7,
    rules: {
      specials: 'false',
      moveLimit: ' 30 ',
      target: 'null',
      stars: ['3000', '4500', '6500'],
    },
  }),
};

export const ORDINARY_LINKS = {
  'line breaks': (link) => link.replace(/(.{40})/g, '$1\r\n'),
  'percent-encoding': (link) =>
    link.replace(
      /(replay)\/(.{9})/,
      (_, route, start) => `${route}%2F${Buffer.from(start).toString('hex').replace(/../g, '%$&')}`,
    ),
  'tracking parameters': (link) =>
    `${link.replace('#', '?fbclid=x#')}?utm_source=mail&utm_medium=y`,
  'a tracking parameter after an ampersand': (link) => `${link}&utm_source=mail`,
  'a full stop': (link) => `${link}.`,
  'a bracket': (link) => `${link}).`,
};

export const FAULTY_FILES = [
  [withFields({ moves: ['a4-b4', 'c4-c5'] }), 'move 2, c4-c5, makes no match'],
  [withFields({ moves: ['a1-c3'] }), 'move 1, a1-c3, swaps cells that share no edge'],
  [withFields({ moves: ['d1-d2'] }), 'move 1: d1 is off the board, which ends at c5'],
  [withFields({ moves: ['left'] }), 'move 1: "left" is not a move like c4-c5'],
  [withFields({ moves: [7] }), 'entry 1 of "moves" must be text, not 7'],
  [withFields({ rules: { moveLimit: 1 } }), 'move 2, b4-b5, comes after the end of the game'],
  [withFields({ board: ['B R Y', 'R B O', 'Y G', 'G O Y'] }), 'row 3 has 2 cells, the others 3'],
  [withFields({ board: ['B R', 'R B O', 'Y G B'] }), 'row 1 has 2 cells, the others 3'],
  [withFields({ board: ['B R Y', 'R X O', 'Y G B'] }), 'row 2: "X" is not a kind'],
  [
    withFields({ board: ['B R Y', 'O O O', 'Y G B'] }),
    'the board already holds a run at a2, b2, c2',
  ],
  [
    withFields({ board: ['B R Y', 'R B+ O', 'Y G B'] }),
    'b2 is a special, but the rule "specials" is off',
  ],
  [withFields({ refill: ['', 'B*', ''] }), 'column 2 of "refill": "*" is not a kind'],
  [withFields({ refill: ['B'] }), '"refill" lists 1 columns, but the board has 3'],
  [withFields({ rules: { movelimit: 3 } }), 'unknown rule "movelimit", did you mean "moveLimit"?'],
  [withFields({ move: [] }), 'unknown field "move", did you mean "moves"?'],
  [
    withFields({ rules: { kinds: 9 } }),
    '"kinds" of "rules" must be a whole number from 4 to 6, not 9',
  ],
  [withFields({ mode: 'sprint' }), '"mode" must be one of classic, rush, zen, blitz, not "sprint"'],
  [withFields({ mode: undefined }), '"mode" is missing'],
  [withFields({ seed: 1e21 }), '"seed" must be in quotes'],
  [withFields({ version: 3, novelty: true }), 'made by a newer version'],
  [withFields({ format: 'chess' }), 'not a Taffy Tangle game'],
  [withFields({ checksum: '00000000' }), 'wrong checksum'],
  [
    withFields({ variations: [{ line: 0, after: 9, moves: ['a1-b1'] }] }),
    'variation 1: line 0 has no position after move 9',
  ],
  [
    withFields({ variations: [{ line: 0, after: 1, moves: ['a1-a2'] }] }),
    'variation 1: move 2, a1-a2, makes no match',
  ],
  [withFields({ moves: Array(100_001).fill('a1-a2') }), '100,001 moves, over the limit of 100,000'],
  [Buffer.from(pretty.slice(0, 90)), 'it is cut short'],
  [
    Buffer.from('{\n "mode": "zen"\n "seed": 7\n}'),
    'line 3, column 2, where a comma is missing before "seed"',
  ],
  [
    Buffer.from('{\r "mode": “zen”\r}'),
    'line 2, column 10, where "“zen”" cannot stand here; names and text go in straight double quotes',
  ],
  [
    Buffer.from('{\n "mode": "zen,\n "seed": 7\n}'),
    'line 2, column 10, where this text lacks its closing quote',
  ],
  [
    Buffer.from('{"mode": "zen", "seed": "C:\\games"}'),
    'a backslash in text must be written twice',
  ],
  [Buffer.from('{"mode": "zen"};'), 'column 16, where ";" cannot stand here'],
  [Buffer.from('{"mode": "zen"}\nThanks'), 'line 2, column 1, where "Thanks" comes after the last'],
  [Buffer.from('{"mode": "zen"} %%'), 'column 17, where "%%" cannot stand here'],
  [Buffer.from('{"mode": "zen"} /* note'), 'this comment is never closed'],
  [Buffer.from('{"rules": {"rows": 5}, "mode": "ze'), 'it is cut short'],
  [
    Buffer.from('{"mode": "zen", "rules": {"rows": 5},\n"mode": "rush"}'),
    'the field "mode" is given twice; remove it from line 2',
  ],
  [
    Buffer.from('{"mode": "zen", "rules": {"rows": 5, /* or */ "rows": 6,}}'),
    'the field "rows" is given twice',
  ],
  [Buffer.from('{"mode": "zen}'), 'this text lacks its closing quote'],
  [Buffer.from('{"mode": "zen", "moves": ["a1-a2"}'), 'a list lacks its closing ]'],
  [Buffer.from('{"moves": ["a1-a2", "mode": "zen"}'), 'a list lacks its closing ]'],
  [Buffer.from('{"mode": "zen", "seed": 2026-03-01}'), 'or quotes round the value'],
  [Buffer.from('{"mode": "zen", "finished": True}'), 'write it in small letters'],
  [Buffer.from('# Mine\n{"mode": "zen"}'), 'a comment starts with //'],
  [Buffer.from('"mode": "zen"'), 'the { that opens the file is missing'],
  [Buffer.from('{"mode": "zen"}}'), '"}" comes after the last closing bracket'],
  [Buffer.from('{"__proto__": {"mode": "zen"},}'), '"mode" is missing'],
  [Buffer.from('['.repeat(1_000_000)), 'nested far too deeply'],
  [Buffer.from('{\n "mode": "zen",\n "seed": NaN\n}'), 'see line 3, column 10'],
  [Buffer.from('[]'), 'a game is a JSON object, but this is a list'],
  [Buffer.from(''), 'the file is empty'],
  [Buffer.from('{"mode":"zen","seed":"caf\xe9"}', 'latin1'), 'not UTF-8 or UTF-16'],
  [Buffer.alloc(16 * 2 ** 20 + 1, ' '), 'over the limit of 16 MB'],
];
