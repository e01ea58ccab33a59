import type { JSX } from 'preact';
import { mechanicsOf } from '../../game/ruleset';
import type { Route, ScreenProps } from '../../page/router';
import { Awaited } from '../../page/widgets/awaited';
import { showFailure } from '../../page/widgets/toasts';
import { splitLink, unpackCode } from '../../replay/formats/link';
import { linesOf, nodeAt } from '../../replay/lines';
import type { GameRecord } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import { loadGame } from '../../storage/library';
import { readInSlices } from '../../storage/reading';
import type { SavedGame } from '../../storage/saved-game';
import { loadLooks } from '../../view/looks';
import { ViewerScreen } from './viewer-screen';

export interface Watched {
  readonly record: GameRecord;
  /** Null for a game that is only in the link. */
  readonly saved: SavedGame | null;
  readonly start: MoveNode;
}

async function findReplay({ gameId, place: leftAt }: Route): Promise<Watched> {
  const { code = '', place = null } = splitLink(location.hash) ?? {};
  // The stored game has what a link leaves out, such as thinking times.
  const saved = gameId ? await loadGame(gameId) : null;
  const record = saved?.record ?? (await readInSlices(unpackCode(code)));
  await loadLooks(mechanicsOf(record.setup));
  const lines = linesOf(record);
  const start = (leftAt && nodeAt(lines, leftAt)) ?? (place ? nodeAt(lines, place) : record.root);
  if (!start) showFailure(`This game has no move ${place?.after}, so it opens at the start.`);
  return { record, saved, start: start ?? record.root };
}

export default function ViewerRoute({ route, stage }: ScreenProps): JSX.Element {
  return (
    <Awaited load={() => findReplay(route)} refusal="This replay cannot be opened">
      {(watched) => <ViewerScreen watched={watched} route={route} stage={stage} />}
    </Awaited>
  );
}
