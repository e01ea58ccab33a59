import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumberAs } from '../../language/format';
import { Select } from '../../page/widgets/fields';
import { isRace } from '../../replay/ranking';
import { Chart } from './chart';
import { formatFigure, LEAGUE_TITLES } from './figures';
import { t } from './messages/stats';
import { Section } from './section';
import type { Counted } from './survey';
import { useLatest } from './use-latest';

const formatShort = (value: number): string =>
  formatNumberAs(value, { notation: 'compact', maximumSignificantDigits: 4 });

/** It is still there on coming back from a replay. */
const chosenLeague = signal('');

export function ScoreSection({ games }: { games: readonly Counted[] }): JSX.Element {
  const results = games.filter(({ figure }) => figure !== undefined);
  const leagues = [...LEAGUE_TITLES]
    .filter(([name]) => results.some((game) => game.league === name))
    .map(([name, title]) => [name, title()] as const);
  const isChosen = leagues.some(([name]) => name === chosenLeague.value);
  const league = isChosen ? chosenLeague.value : (results.at(-1)?.league ?? '');
  const all = useMemo(
    () =>
      results
        .filter((game) => game.league === league)
        .map(({ card, figure = 0 }) => ({ card, value: figure })),
    [games, league],
  );
  const [points, range] = useLatest(all, t.scoresShown());
  const tally = isRace(league) ? t.raceWins : league === 'levels' ? t.wins : t.finished;
  const onChange = (name: string): void => {
    chosenLeague.value = name;
  };
  return (
    <Section
      title={t.score()}
      extra={
        <>
          {league && (
            <Select label={t.mode()} options={leagues} value={league} onChange={onChange} />
          )}
          {range}
        </>
      }
    >
      {points.length === 0 ? (
        <p class="stats-blank">{t.noScores()}</p>
      ) : (
        <>
          <p class="label">{tally({ count: all.length })}</p>
          <Chart
            label={t.scoreChart()}
            points={points}
            format={(value) => formatFigure(league, value)}
            formatTick={formatShort}
          />
        </>
      )}
    </Section>
  );
}
