import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Select } from '../../page/widgets/fields';
import { countOf } from '../../page/words';
import { isRace } from '../../replay/ranking';
import { Chart } from './chart';
import { formatFigure, LEAGUE_TITLES } from './figures';
import { Section } from './section';
import type { Counted } from './survey';
import { useLatest } from './use-latest';

const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

/** It is still there on coming back from a replay. */
const chosenLeague = signal('');

export function ScoreSection({ games }: { games: readonly Counted[] }): JSX.Element {
  const results = games.filter(({ figure }) => figure !== undefined);
  const leagues = [...LEAGUE_TITLES].filter(([name]) =>
    results.some((game) => game.league === name),
  );
  const isChosen = leagues.some(([name]) => name === chosenLeague.value);
  const league = isChosen ? chosenLeague.value : (results.at(-1)?.league ?? '');
  const all = useMemo(
    () =>
      results
        .filter((game) => game.league === league)
        .map(({ card, figure = 0 }) => ({ card, value: figure })),
    [games, league],
  );
  const [points, range] = useLatest(all, 'Scores shown');
  const onChange = (name: string): void => {
    chosenLeague.value = name;
  };
  return (
    <Section
      title="Score"
      extra={
        <>
          {league && <Select label="Mode" options={leagues} value={league} onChange={onChange} />}
          {range}
        </>
      }
    >
      {points.length === 0 ? (
        <p class="stats-blank">Finish a game, and your scores will be charted here.</p>
      ) : (
        <>
          <p class="label">
            {countOf(all.length, isRace(league) || league === 'levels' ? 'win' : 'finished game')}
            {isRace(league) && ', by the moves taken. Lower is better'}.
          </p>
          <Chart
            label="Score over time"
            points={points}
            format={(value) => formatFigure(league, value)}
            formatTick={SHORT.format}
          />
        </>
      )}
    </Section>
  );
}
