import { sumUp } from '../../bot/grading';
import { ALL_STARS } from '../../game/scoring';
import { makingLink, splitLink } from '../../replay/formats/link';
import type { GameFile } from '../../replay/formats/schema';
import { actionsOf } from '../../replay/from-actions';
import type { Work } from '../../replay/playing';
import { endingAt, type GameRecord } from '../../replay/record';
import { type MoveNode, pathTo } from '../../replay/tree';
import { timeOf } from '../../storage/games/save';
import { reviews } from '../../storage/progress/reviews';
import { earnings, nearest } from '../../storage/progress/stats';
import type { Study } from '../../storage/studies';
import { keyOfReview, MOST_STORED, storedFindings } from '../coach/stored-reviews';
import { ACHIEVEMENTS, type Badge } from './achievements';
import { figureOf, leagueOfGame } from './counting';
import { deedsOf, type PlayedDeed } from './deeds';
import { storedTitle } from './earning-title';
import { chancesIn } from './move-kinds';

/** A game of the player's, with what the library knows of it. */
export interface Subject {
  readonly record: GameRecord;
  readonly row: string;
  readonly updated: number;
  /** Other people's games on the same seed. */
  readonly received?: readonly GameFile[];
}

export interface Studied {
  readonly counts: Study['counts'];
  /** The achievements that the player did not have before. */
  readonly fresh: readonly Badge[];
}

/** It changes whenever more is known of any game from that start. */
export const sizeOfReview = (key: string): number => String(reviews.get(key) ?? '').length;

/** Finds what a game says about its player, and stores the achievements in it. */
export function* studying(subject: Subject): Work<Studied> {
  const { record } = subject;
  const { setup, notes, position } = record;
  const league = leagueOfGame(record, subject.received);
  if (league === null) return { counts: undefined, fresh: [] };

  // What the coach thinks of an unfinished game would be help with it.
  const stored = endingAt(record, position)
    ? storedFindings(setup, actionsOf(pathTo(position)))
    : [];
  const findings = stored.length >= Math.min(position.ply, MOST_STORED) ? stored : [];
  const { accuracy } = sumUp(findings);
  const deeds = deedsOf(record, league, findings);
  const bestMove = { move: 0, points: 0 };
  for (const { move, action, summary } of deeds) {
    const points = action.type === 'swap' ? summary.points - summary.bonus : 0;
    if (points > bestMove.points) Object.assign(bestMove, { move, points });
  }
  const reviewKey = keyOfReview(setup);
  const counts = {
    league,
    figure: figureOf(record, league),
    bestMove,
    reviewKey,
    reviewSize: sizeOfReview(reviewKey),
    review: accuracy === null ? undefined : { accuracy, chances: chancesIn(findings) },
  };
  // A booster can set up any later move, so from the first one on nothing is earned.
  const unaided = notes.assisted ? [] : deeds.filter(({ node }) => node.mostStars === ALL_STARS);
  return { counts, fresh: yield* awarding(subject, league, unaided) };
}

function* awarding(
  { record, row, updated }: Subject,
  league: string,
  deeds: readonly PlayedDeed[],
): Work<Badge[]> {
  const at = Math.min(timeOf(record.notes.date) ?? updated, updated);
  const title = storedTitle(league, record.setup);
  const fresh: Badge[] = [];
  for (const badge of ACHIEVEMENTS) {
    const { key, measure, needs } = badge;
    if ((earnings.get(key)?.at ?? Infinity) <= at) continue;
    let most = 0;
    for (const deed of deeds) {
      most = Math.max(most, measure(deed));
      if (deed.crafted.length > 0) yield deed.move;
      if (most < needs) continue;
      const code = yield* codeUpTo(record, deed.node);
      if (!earnings.get(key)) fresh.push(badge);
      earnings.add(key, { game: row, title, at, move: deed.move, code });
      break;
    }
    if (most < needs && most > (nearest.get(key) ?? 0)) nearest.add(key, most);
  }
  return fresh;
}

/** A link's code for the moves up to `end` and no others. */
function* codeUpTo(record: GameRecord, end: MoveNode): Work<string> {
  // A bare copy of the line, since playing a long one again would hold up the page.
  const line: MoveNode[] = [];
  for (const node of pathTo(end)) {
    const copy = { ...node, parent: line.at(-1) ?? null, children: [] };
    copy.parent?.children.push(copy);
    line.push(copy);
  }
  const cut = {
    ...record,
    root: line[0],
    position: line[end.ply],
    finishedAt: null,
    size: end.ply,
  };
  return splitLink(yield* makingLink(cut))?.code ?? '';
}
