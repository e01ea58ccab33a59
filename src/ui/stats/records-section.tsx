import './records-section.css';
import { Play } from 'lucide';
import type { JSX } from 'preact';
import { ALL_STARS } from '../../game/scoring';
import { formatNumber } from '../../language/format';
import { Icon } from '../../page/widgets/icon';
import { MEDALS } from '../../storage/progress/daily-log';
import { LEVEL_COUNT, totalStars } from '../../storage/progress/level-progress';
import { Medal } from '../daily/medal';
import { type Best, daysWith, formatFigure, LEAGUE_TITLES, type Records } from './figures';
import { GameLink, showing } from './game-link';
import { t } from './messages/stats';
import { Section } from './section';

interface FactProps {
  readonly label: string;
  readonly text: string;
  readonly game?: Best['game'];
  readonly query?: string;
}

function Fact({ label, text, game, query }: FactProps): JSX.Element {
  const contents = (
    <>
      <span class="label">{label}</span> <strong>{text}</strong>
    </>
  );
  if (!game) return <p class="record-fact">{contents}</p>;
  return (
    <GameLink class="record-fact" card={game.card} query={query}>
      {contents}
      <Icon shape={Play} />
    </GameLink>
  );
}

function Medals(): JSX.Element {
  return (
    <span class="record-medals">
      {MEDALS.toReversed().map((medal) => (
        <span key={medal} role="img" aria-label={t.medals({ medal, count: daysWith(medal) })}>
          <Medal name={medal} />
          {formatNumber(daysWith(medal))}
        </span>
      ))}
    </span>
  );
}

function LeagueRecords({
  league,
  best,
  bestWithHelp,
  bestMove,
  mean,
  results,
}: Records): JSX.Element {
  const format = (figure: number): string => formatFigure(league, Math.round(figure));
  return (
    <li class="record">
      <h3>
        {LEAGUE_TITLES.get(league)?.()}
        {league === 'levels' && (
          <span class="tag">{t.stars({ done: totalStars(), total: ALL_STARS * LEVEL_COUNT })}</span>
        )}
        {league === 'daily' && <Medals />}
      </h3>
      <p class="label">
        {mean === undefined ? '' : t.results({ count: results, mean: format(mean) })}
      </p>
      <div class="record-facts">
        <Fact label={t.best()} text={best ? format(best.figure) : '–'} game={best?.game} />
        {bestMove && (
          <Fact
            label={t.bestMove()}
            text={formatNumber(bestMove.bestMove.points)}
            game={bestMove}
            query={showing(bestMove.bestMove.move)}
          />
        )}
        {bestWithHelp && (
          <Fact label={t.withHelp()} text={format(bestWithHelp.figure)} game={bestWithHelp.game} />
        )}
      </div>
    </li>
  );
}

export function RecordsSection({ records }: { records: readonly Records[] }): JSX.Element {
  return (
    <Section title={t.records()} class="stats-wide">
      <ul class="records">
        {records.map((each) => (
          <LeagueRecords key={each.league} {...each} />
        ))}
      </ul>
    </Section>
  );
}
