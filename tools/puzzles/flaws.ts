import { richestMoves } from '../../src/bot/bots';
import { BotGame, type LookAhead } from '../../src/bot/look-ahead';
import { choicesIn, solve } from '../../src/bot/solver/solve';
import type { Swap } from '../../src/game/actions';
import { eventsOfType, type GameEvent } from '../../src/game/events';
import { goalsMet } from '../../src/game/goals';
import { HOLE, sameMove } from '../../src/game/grid';
import { isLegal, legalMoves } from '../../src/game/moves';
import { serialOf } from '../../src/game/pieces';
import type { Setup } from '../../src/game/setup';
import { type Branch, explore, type Fork, linesFrom } from './explore';
import { makesNone, type Order, type Story, wavesOf } from './themes';

/** What keeps a board from being a good puzzle, and by how much. */
export type Flaw = readonly [what: string, weight: number];

const FEWEST_OPENINGS = 3;
/** At most one first move in so many may work. */
const ODDS = 3;
const MOST_WAVES = 4;
const SMALL_BOARD = 11;

/** A person must be able to think it through, so its lines may pass through only so many positions. */
const mostPositions = (moves: number): number => 40 + 8 * moves * moves;
const mostWays = (moves: number): number => Math.max(1, moves - 1);

/**
 * The cheapest to find come first, so that a search can stop reading once it has seen enough. A board
 * without a solution is judged by its nearest misses. `position` must stand at the start of `setup`.
 */
export function* flawsOf(setup: Setup, position: LookAhead, order: Order): Generator<Flaw> {
  const { theme, moves } = order;
  const openings = legalMoves(position.world).length;
  if (openings < FEWEST_OPENINGS) yield ['few legal moves', 1.5 * (FEWEST_OPENINGS - openings)];
  if (openings === 0) return yield ['no legal move', 100];

  yield* flawsOfColour(position);

  const choices = choicesIn(position);
  const tempting = richestMoves(choices, position);
  if (tempting.length === choices.length) yield ['no move is more tempting than another', 1];

  const root = explore(position, moves, mostPositions(moves));
  if (!root) return yield ['too much to think through', 50];
  if (root.undone > 0) yield ['no solution', root.undone];
  if (root.moves < moves) yield ['too short', 0.9 * (moves - root.moves)];
  if (root.best.some(({ move }) => tempting.some((other) => sameMove(move, other))))
    yield ['the tempting move works', 1];
  if (root.best.length > Math.min(2, Math.max(1, openings / ODDS)))
    yield ['many first moves work', 0.5];
  if (root.ways > mostWays(moves)) yield ['many solutions', 0.5];

  const lines = linesFrom(root);
  const busy = new Set<number>();
  for (let read = 0; read < mostWays(moves); read++) {
    const { value: line } = lines.next();
    if (!line) break;
    const swaps = line.map(({ move }: Branch) => move);
    const story = storyOf(setup, swaps);
    const flaws = [...flawsOfLine(root, line), ...flawsOfStory(story, order)];
    if (theme.elements?.some((element) => isNeedless(element, setup, swaps, root.undone === 0)))
      flaws.push(['a belt or a pipe is not needed', 0.7]);
    for (const serial of piecesIn(story.flat())) busy.add(serial);
    yield* flaws;
    if (flaws.length > 0 || root.undone > 0) break;
  }

  const idle = idlePieces(setup, position, root, busy);
  if (idle > 0) yield ['idle pieces', 0.3 * idle];

  if (root.undone === 0 && tempting.some((move) => solve(position.play(move)).solvable !== false))
    yield ['the tempting move only takes longer', 0.4];
}

/** A larger board that is nearly all of one or two colours is hard on the eye, and matches by accident. */
function* flawsOfColour({ world }: LookAhead): Generator<Flaw> {
  const kinds = world.board.kinds.filter(Boolean);
  if (kinds.length <= SMALL_BOARD) return;
  const counts = [...new Set(kinds)].map((kind) => kinds.filter((it) => it === kind).length);
  if (counts.filter((count) => count > 1).length < 3) yield ['too few colours', 1.5];
  const excess = Math.max(...counts) - Math.ceil(kinds.length / 2);
  if (excess > 0) yield ['too much of one colour', excess];
}

/** Most moves before the last must be a real choice, at which another legal move is wrong. */
function* flawsOfLine(root: Fork, line: readonly Branch[]): Generator<Flaw> {
  const forks = [root, ...line.map(({ to }) => to)].slice(0, -1);
  const choices = forks.filter(({ branches, best }) => branches.length > best.length).length;
  const wanted = Math.ceil((2 / 3) * (line.length - 1) + 0.1);
  if (choices < wanted) yield ['a forced line', 0.4 * (wanted - choices)];
}

function* flawsOfStory(story: Story, { theme }: Order): Generator<Flaw> {
  if (theme.shows && !theme.shows(story)) yield ['the theme is not needed', 1.5];
  if (theme.isPlain && !makesNone(story)) yield ['a special is made', 1];
  if (story.some((move) => wavesOf(move) > MOST_WAVES)) yield ['a cascade too long to foresee', 1];
  if (story.some(needsFinePrint)) yield ['it turns on a rule that few would know', 0.8];
}

/** Where a cascade puts its special, what a blasted rainbow picks, and which way its stripes go. */
function needsFinePrint(move: readonly GameEvent[]): boolean {
  let wave = 1;
  return move.some((event) => {
    if (event.type === 'match') wave = event.wave;
    if (event.type === 'blast') return event.source.piece === '*';
    if (event.type === 'combo') return event.name === 'rainbow-striped';
    return event.type === 'craft' && wave > 1;
  });
}

/** The events of each move, as far as the moves are legal. */
function storyOf(setup: Setup, swaps: readonly Swap[], game = new BotGame(setup)): Story {
  const story: GameEvent[][] = [];
  for (const move of swaps) {
    if (!isLegal(game.world, move)) break;
    game.world.events = [];
    story.push(game.world.events);
    game.play(move);
  }
  return story;
}

/** Whether the same moves do as well when the belts or the pipes are taken away. */
function isNeedless(element: string, setup: Setup, swaps: Swap[], mustWin: boolean): boolean {
  if (!setup.level || (element !== 'belts' && element !== 'pipes')) return false;
  const game = new BotGame({ ...setup, level: { ...setup.level, [element]: undefined } });
  return storyOf(setup, swaps, game).length === swaps.length && (!mustWin || goalsMet(game.world));
}

/** The serial numbers of all that these events move, hit or clear. */
const piecesIn = (events: readonly GameEvent[]): number[] =>
  events.flatMap((event) =>
    'taffies' in event ? event.taffies.map((it) => (typeof it === 'number' ? it : it.taffy)) : [],
  );

/** A piece has a part if a solution touches it, or if it is the bait: matched by a wrong first move. */
function idlePieces(setup: Setup, { world }: LookAhead, root: Fork, busy: Set<number>): number {
  let idle = [...world.board.occupants]
    .filter((_, cell) => setup.board.pieces[cell] !== HOLE)
    .map((piece) => serialOf(world, piece))
    .filter((serial) => !busy.has(serial));
  for (const { move } of root.branches) {
    if (idle.length === 0) break;
    const matches = eventsOfType(storyOf(setup, [move])[0], 'match');
    const bait = piecesIn(matches.filter(({ wave }) => wave === 1));
    idle = idle.filter((serial) => !bait.includes(serial));
  }
  return idle.length;
}
