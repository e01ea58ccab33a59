import { signal } from '@preact/signals';
import type { TreePlace } from '../replay/lines';
import type { Stage } from '../view/stage/stage';

export interface Route {
  /** `#/play/rush` is `['play', 'rush']`. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** The stored game that this entry of the browser's history showed, if any. */
  readonly gameId: string | null;
  /** Where in a replay that entry was left. */
  readonly place: TreePlace | null;
  /** Counts up with each navigation, so that a screen starts afresh even at the same address. */
  readonly visit: number;
}

export interface ScreenProps {
  readonly route: Route;
  readonly stage: Stage;
}

let visits = 0;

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
    visit: visits++,
  };
}

export const route = signal<Route>({
  path: [],
  query: new URLSearchParams(),
  gameId: null,
  place: null,
  visit: 0,
});

/** Keeps `route` in step with the address from now on. */
export function followAddress(): void {
  const follow = (): void => {
    route.value = readRoute();
  };
  // Fires for links and typed addresses as well as for Back and Forward.
  addEventListener('popstate', follow);
  follow();
}

export function navigate(hash: string, gameId: string | null = null): void {
  history.pushState({ gameId }, '', hash);
  route.value = readRoute();
}

/** Ties the current history entry to a game, so that a reload or Back returns to that very game. */
export function pinGame(gameId: string | null, hash: string = location.hash): void {
  history.replaceState({ ...history.state, gameId }, '', hash);
}

export function pinPlace(place: TreePlace): void {
  history.replaceState({ ...history.state, place }, '');
}
