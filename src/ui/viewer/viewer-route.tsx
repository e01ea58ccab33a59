import type { JSX } from 'preact';
import tourGame from '../../../assets/tour.taffy.json';
import { mechanicsOf } from '../../game/ruleset';
import type { Route, ScreenProps } from '../../page/router';
import { Awaited } from '../../page/widgets/awaited';
import { showFailure } from '../../page/widgets/toasts';
import { splitLink, unpackCode } from '../../replay/formats/link';
import { linesOf, nodeAt } from '../../replay/lines';
import type { GameRecord } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import { findCard, loadGame } from '../../storage/games/library';
import type { SavedGame } from '../../storage/games/saved-game';
import { pace, readInSlices } from '../../storage/slices';
import { loadLooks } from '../../view/looks';
import { spoilsDaily } from '../daily/attempts';
import { SpoilerNotice } from '../daily/spoiler-notice';
import { t } from './messages/viewer';
import { isTour } from './viewer-head';
import { ViewerScreen } from './viewer-screen';

export interface Watched {
  readonly record: GameRecord;
  /** Null for a game that is only in the link. */
  readonly saved: SavedGame | null;
  readonly start: MoveNode;
  /** The replay was left just before that move. */
  readonly isPoised: boolean;
  /** The move after that, where the address names a line that forks there. */
  readonly toward: MoveNode | undefined;
  /** The inspector's step that the address names, unless the player has moved on from it. */
  readonly step: number;
  /** It is known to be the player's. */
  readonly isOwn: boolean;
}

async function findReplay({ gameId, path, query, place: leftAt }: Route): Promise<Watched> {
  const { code = '', place = null } = splitLink(location.hash) ?? {};
  // The stored game has what a link leaves out, such as thinking times.
  const saved = gameId ? await loadGame(gameId) : null;
  const record = saved?.record ?? (await readInSlices(isTour(path) ? tourGame : unpackCode(code)));
  await loadLooks(mechanicsOf(record.setup));
  const lines = linesOf(record);
  const start = (leftAt && nodeAt(lines, leftAt)) ?? (place ? nodeAt(lines, place) : record.root);
  if (!start) showFailure(t.noSuchMove({ move: String(place?.after) }));
  const isOwn = saved
    ? !saved.received
    : isSpoiler(record) && (await findCard(record))?.received === false;
  const toward = place ? nodeAt(lines, { ...place, after: place.after + 1 }) : undefined;
  const isAsAsked = start && (!leftAt || [0, 1].includes(leftAt.after - (place?.after ?? 0)));
  const step = isAsAsked ? Math.max(0, Number.parseInt(query.get('step') ?? '', 10) || 0) : 0;
  const asked = step > 0 || isTour(path) ? (place ? nodeAt(lines, place) : record.root) : start;
  await pace();
  const isPoised = asked === start && (leftAt ? leftAt.before === true : query.has('before'));
  return { record, saved, start: asked ?? record.root, isPoised, toward, step, isOwn };
}

const isSpoiler = ({ setup, notes, size }: GameRecord): boolean =>
  spoilsDaily({ ...setup, ...notes, size });

function Viewer(props: ScreenProps & { watched: Watched }): JSX.Element {
  const { record, isOwn } = props.watched;
  if (!isOwn && isSpoiler(record)) return <SpoilerNotice date={record.setup.seed} />;
  return <ViewerScreen {...props} />;
}

export default function ViewerRoute({ route, stage }: ScreenProps): JSX.Element {
  return (
    <Awaited load={() => findReplay(route)} refusal={t.cannotOpen()}>
      {(watched) => <Viewer watched={watched} route={route} stage={stage} />}
    </Awaited>
  );
}
