import { CLASSIC_TARGETS } from '../../game/modes';
import { formatNumber } from '../../language/format';
import type { Words } from '../../language/language';
import { t as common } from '../../page/messages/common';
import { modeTitle } from '../../page/words';
import { beats, isRace, leagueOf } from '../../replay/ranking';
import { bestScores } from '../../storage/progress/best-scores';
import { dailyLog, type MedalName, medalOf } from '../../storage/progress/daily-log';
import { levelWins } from '../../storage/progress/level-progress';
import type { Chances } from '../../storage/studies';
import { t } from './messages/stats';
import type { Counted } from './survey';

/** In the order in which they are shown. */
export const LEAGUE_TITLES: ReadonlyMap<string, Words> = new Map([
  ['levels', common.boardwalk],
  ['daily', common.daily],
  ...(['rush', 'blitz', 'zen'] as const).map((mode) => [mode, () => modeTitle(mode)] as const),
  ...CLASSIC_TARGETS.map(
    (target) =>
      [
        leagueOf('classic', target),
        target === null ? t.classicEndless : () => t.classicTo({ target }),
      ] as const,
  ),
]);

export const formatFigure = (league: string, figure: number): string =>
  isRace(league) ? common.moves({ count: figure }) : formatNumber(figure);

export const meanOf = (values: readonly number[]): number | undefined =>
  values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;

export const unassisted = (games: readonly Counted[]): Counted[] =>
  games.filter(({ card }) => !card.assisted);

export interface Best {
  readonly figure: number;
  /** Undefined once the game has been deleted. */
  readonly game?: Counted;
}

export interface Records {
  readonly league: string;
  readonly best?: Best;
  readonly bestWithHelp?: Best;
  readonly bestMove?: Counted;
  readonly mean?: number;
  /** The games without help that have a result. */
  readonly results: number;
}

/** The results without help that outlast their games. */
function keptFigures(league: string): number[] {
  const results =
    league === 'levels'
      ? [...levelWins.all.values()]
      : league === 'daily'
        ? [...dailyLog.all.values()].flatMap(({ result }) => result ?? [])
        : [];
  const best = bestScores.unassisted.get(league);
  return best === undefined
    ? results.flatMap(({ score, assisted }) => (assisted ? [] : score))
    : [best];
}

function bestOf(
  league: string,
  games: readonly Counted[],
  kept: readonly number[] = [],
): Best | undefined {
  const all: Best[] = [
    ...games.flatMap((game) => (game.figure === undefined ? [] : { figure: game.figure, game })),
    ...kept.map((figure) => ({ figure })),
  ];
  return all.reduce<Best | undefined>(
    (best, each) => (beats(league, each.figure, best?.figure) ? each : best),
    undefined,
  );
}

/** Of each league in which the player has a result. */
export const recordsIn = (games: readonly Counted[]): Records[] =>
  [...LEAGUE_TITLES.keys()]
    .map((league): Records => {
      const all = games.filter((game) => game.league === league);
      const alone = unassisted(all);
      const figures = alone.flatMap(({ figure }) => figure ?? []);
      return {
        league,
        best: bestOf(league, alone, keptFigures(league)),
        bestWithHelp: bestOf(
          league,
          all.filter(({ card }) => card.assisted),
        ),
        bestMove: alone.toSorted((a, b) => b.bestMove.points - a.bestMove.points).at(0),
        mean: meanOf(figures),
        results: figures.length,
      };
    })
    .filter(({ best, bestWithHelp, bestMove }) => best ?? bestWithHelp ?? bestMove);

/** The days on which a medal was won without help. */
export const daysWith = (medal: MedalName): number =>
  [...dailyLog.all.values()].filter((day) => !day.result?.assisted && medalOf(day) === medal)
    .length;

/** A kind of move over many games. Its `move` and `loss` are those of the worst miss, in `example`. */
export interface Missed extends Chances {
  readonly example: Counted;
}

/** The kinds that were missed in games without help, the most often missed first. */
export function missesIn(games: readonly Counted[]): Missed[] {
  const kinds = new Map<string, Missed>();
  for (const example of unassisted(games)) {
    for (const chances of example.review?.chances ?? []) {
      const known = kinds.get(chances.kind);
      kinds.set(chances.kind, {
        ...(known && known.loss > chances.loss ? known : { ...chances, example }),
        offered: chances.offered + (known?.offered ?? 0),
        missed: chances.missed + (known?.missed ?? 0),
      });
    }
  }
  return [...kinds.values()]
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || b.loss - a.loss);
}
