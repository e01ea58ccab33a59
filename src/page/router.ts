import { signal } from '@preact/signals';
import type { TreePlace } from '../replay/lines';
import type { Stage } from '../view/stage/stage';
import { HistoryEntry } from './history-entry';

/** With `before`, the board is the one on which that move was chosen. */
export type ReplayPlace = TreePlace & { readonly before?: true };

export interface Route {
  /** `#/play/rush` is `['play', 'rush']`. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** The stored game that this entry of the browser's history showed, if any. */
  readonly gameId: string | null;
  /** Where in a replay that entry was left. */
  readonly place: ReplayPlace | null;
  /** The first part of the address that the player came from, if a button led here. */
  readonly from: string | null;
  /** Counts up with each navigation, so that a screen starts afresh even at the same address. */
  readonly visit: number;
}

export interface ScreenProps {
  readonly route: Route;
  readonly stage: Stage;
}

let visits = 0;
const entry = new HistoryEntry();

function readRoute(): Route {
  // Some mail programs escape a link's slashes, or fold it.
  const hash = location.hash.replace(/^[^?]*/, (path) =>
    path.replace(/%2f/gi, '/').replace(/%(0[9ad]|20)/gi, ''),
  );
  const [path, ...query] = hash.slice(1).split('?');
  return {
    path: path.split('/').filter(Boolean),
    query: new URLSearchParams(query.join('&')),
    gameId: history.state?.gameId ?? null,
    place: history.state?.place ?? null,
    from: history.state?.from ?? null,
    visit: visits++,
  };
}

export const route = signal<Route>({
  path: [],
  query: new URLSearchParams(),
  gameId: null,
  place: null,
  from: null,
  visit: 0,
});

/** Keeps `route` in step with the address from now on. */
export function followAddress(): void {
  const follow = (): void => {
    entry.discard();
    route.value = readRoute();
  };
  // Fires for links and typed addresses as well as for Back and Forward.
  addEventListener('popstate', follow);
  addEventListener('pagehide', () => entry.flush());
  follow();
}

export function navigate(hash: string, gameId: string | null = null): void {
  entry.flush();
  history.pushState({ gameId, from: route.peek().path[0] ?? '' }, '', hash);
  route.value = readRoute();
}

/** Starts the screen afresh, as a reload would. */
export function revisit(): void {
  entry.flush();
  route.value = readRoute();
}

/** Ties the current history entry to a game, so that a reload or Back returns to that very game. */
export const pinGame = (gameId: string | null, hash?: string): void =>
  entry.amend({ gameId }, hash);

export const pinPlace = (place: ReplayPlace): void => entry.amend({ place });

/** Takes a parameter that has done its work out of the address, so that a reload or Back does not repeat it. */
export function dropParameter(name: string): void {
  const [path, ...rest] = entry.hash.split('?');
  const kept = rest
    .join('&')
    .split('&')
    .filter((part) => part && part.split('=')[0] !== name);
  entry.amend({}, kept.length > 0 ? `${path}?${kept.join('&')}` : path);
}
