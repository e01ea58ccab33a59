import { isDealt } from '../../game/setup';
import type { GameFile } from '../../replay/formats/schema';
import { isStandard, leagueOf, rankedResultOf } from '../../replay/ranking';
import { endingAt, type GameRecord } from '../../replay/record';
import { pathTo } from '../../replay/tree';
import type { Summary } from '../../storage/games/summary';
import { isDaily } from '../daily/attempts';
import { isOnBoardwalk } from '../levels/on-boardwalk';

// Which games count, and as what.

/** What a card alone can tell. */
export const mayCount = ({
  received,
  origin,
  moves,
}: Pick<Summary, 'received' | 'origin' | 'moves'>): boolean =>
  !received && origin !== 'sandbox' && moves > 0;

/** The first release did not note whose a game is, but it dated the player's and signed the bots'. */
const isBots = ({ notes }: GameRecord): boolean =>
  notes.date === null && /^The \w+ bot$/.test(notes.name ?? '');

/**
 * "Play from here" only marks its copy as assisted. So such a game is the player's own only if hints or
 * undos explain the mark, and its first move took a time that no received game has. A link has no times.
 */
function mayBeTakenOver({ notes, position }: GameRecord, received: readonly GameFile[]): boolean {
  if (!notes.assisted) return false;
  const thinkMs = pathTo(position)[1]?.thinkMs ?? null;
  return (
    notes.undos + notes.hints === 0 ||
    thinkMs === null ||
    received.some(({ times }) => times?.[0] === thinkMs)
  );
}

/** A league, `daily` or `levels`; null if the game does not count. `received` are others' games on its seed. */
export function leagueOfGame(
  record: GameRecord,
  received: readonly GameFile[] = [],
): string | null {
  const { setup, notes } = record;
  if (notes.origin === 'sandbox' || isBots(record) || mayBeTakenOver(record, received)) return null;
  // A look at a timed game's replay marks it as assisted, so nothing may lead there before its end.
  if (setup.rules.timeLimit && !endingAt(record, record.position)) return null;
  if (setup.level) return isOnBoardwalk(setup.level) && isDealt(setup) ? 'levels' : null;
  if (!isStandard(setup)) return null;
  return isDaily({ ...setup, ...notes }) ? 'daily' : leagueOf(setup.mode, setup.rules.target);
}

/** What a game that counts has come to. A race or a level has a result only once it is won. */
export function figureOf(record: GameRecord, league: string): number | undefined {
  const status = endingAt(record, record.position)?.status;
  if (league === 'levels') return status === 'won' ? record.position.score : undefined;
  if (league === 'daily') return status && record.position.score;
  return rankedResultOf(record)?.figure;
}
