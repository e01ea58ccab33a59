import './stats-screen.css';
import { ArrowLeft, Play } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../../language/format';
import { t as common } from '../../page/messages/common';
import type { Route, ScreenProps } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { useOwned } from '../../page/widgets/use-owned';
import { Working } from '../../page/widgets/working';
import { nextLevel } from '../../storage/progress/level-progress';
import { puzzlesSolved } from '../../storage/progress/puzzles';
import { Mascot } from '../mascot/mascot';
import { AccuracySection, formatAccuracy } from './accuracy-section';
import { AchievementsSection, countEarned } from './achievements-section';
import { meanOf, recordsIn, unassisted } from './figures';
import { t } from './messages/stats';
import { MissesSection } from './misses-section';
import { PuzzlesSection } from './puzzles-section';
import { RecordsSection } from './records-section';
import { ScoreSection } from './score-section';
import { Figures, Section } from './section';
import type { Counted } from './survey';
import { Surveyor } from './surveyor';

/** How far down the page was left for a replay, so that Back returns there. */
let leftAt = 0;

function Totals({ games }: { games: readonly Counted[] }): JSX.Element {
  const accuracy = meanOf(unassisted(games).flatMap(({ review }) => review?.accuracy ?? []));
  const totals = {
    [t.games()]: formatNumber(games.length),
    [t.accuracy()]: accuracy === undefined ? '–' : formatAccuracy(accuracy),
    [t.achievements()]: countEarned(),
  };
  return <Figures figures={totals} />;
}

function Welcome(): JSX.Element {
  return (
    <Section title={t.welcome()} class="stats-wide stats-welcome">
      <Mascot mood="teach" />
      <p>{t.welcomeText()}</p>
      <Button look="main" icon={Play} label={common.play()} href={`#/levels/${nextLevel()}`} />
    </Section>
  );
}

function Sections({ games, route }: { games: readonly Counted[]; route: Route }): JSX.Element {
  const records = recordsIn(games);
  const hasPuzzles = puzzlesSolved.all.size > 0;
  return (
    <>
      {records.length > 0 ? (
        <RecordsSection records={records} />
      ) : (
        games.length === 0 && !hasPuzzles && <Welcome />
      )}
      {games.length > 0 && (
        <>
          <ScoreSection games={games} />
          <AccuracySection games={games} />
          <MissesSection games={games} />
        </>
      )}
      {hasPuzzles && <PuzzlesSection />}
      <AchievementsSection games={games} isAskedFor={route.query.has('achievements')} />
    </>
  );
}

export default function StatsScreen({ route }: ScreenProps): JSX.Element {
  const surveyor = useOwned(() => new Surveyor(), []);
  const [survey, progress] = [surveyor.survey.value, surveyor.progress.value];
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (survey && !route.query.has('achievements')) page.current?.scrollTo(0, leftAt);
  }, [survey === null]);
  useLayoutEffect(
    () => () => {
      leftAt = location.hash.startsWith('#/replay/') ? (page.current?.scrollTop ?? 0) : 0;
    },
    [],
  );

  return (
    <div class="card-page stats" ref={page} aria-busy={!survey}>
      <header class="card stats-head stats-wide">
        <Button look="quiet" iconOnly icon={ArrowLeft} label={common.home()} href="#/" />
        <h1>{common.stats()}</h1>
        {survey && survey.games.length > 0 && <Totals games={survey.games} />}
        {progress && (
          <Working {...progress} label={t.counting()} onCancel={() => surveyor.cancel()} />
        )}
        {surveyor.isStopped.value && (
          <p class="label stats-note">
            {t.uncounted()}
            <Button look="quiet" label={t.countThem()} onClick={() => surveyor.resume()} />
          </p>
        )}
        {survey?.incomplete && (
          <p class="label stats-note" role="alert">
            {t.unreadable()}
          </p>
        )}
      </header>
      {survey && <Sections games={survey.games} route={route} />}
    </div>
  );
}
