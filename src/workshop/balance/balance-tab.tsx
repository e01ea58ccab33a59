import './balance.css';
import { Film } from 'lucide';
import type { JSX } from 'preact';
import { percent, rangeOf } from '../../bot/balance/tally';
import { setupOf } from '../../bot/balance/trial';
import { DIFFICULTIES, type Difficulty } from '../../bot/balance/tune';
import type { Level } from '../../game/level';
import { formatNumber } from '../../language/format';
import { navigate } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { Working } from '../../page/widgets/working';
import { capitalise, countOf } from '../../page/words';
import { makeLink } from '../../replay/formats/link';
import { recordFromActions } from '../../replay/from-actions';
import { GoalIcon } from '../../ui/goals/goal-icon';
import { amountOf } from '../../ui/goals/goal-words';
import type { Bench } from '../bench';
import { FaultList } from '../editor/faults';
import { Curve } from './curve';
import { type BotResult, type LiveBalance, SEED, SHOWN_BOTS, type ShownBot } from './live-balance';

const ABOUT: Record<ShownBot, string> = {
  novice: 'notices three moves, and plays the best of them',
  greedy: 'plays the move that does most right now',
  search: 'looks ahead, and plays very well',
};

function MakeIt({ balance }: { balance: LiveBalance }): JSX.Element {
  const tuning = balance.tuning.value;
  if (tuning) {
    return (
      <Working
        label={`Making it ${tuning}`}
        done={0}
        total={null}
        onCancel={() => balance.cancelTuning()}
      />
    );
  }
  return (
    <fieldset class="make-it">
      <legend class="unseen">Set the move limit and the stars</legend>
      <span aria-hidden="true">Make it</span>
      {(Object.keys(DIFFICULTIES) as Difficulty[]).map((difficulty) => (
        <Button
          key={difficulty}
          look="quiet"
          label={capitalise(difficulty)}
          onClick={() => balance.makeIt(difficulty)}
        />
      ))}
    </fieldset>
  );
}

function BotChoice({ balance }: { balance: LiveBalance }): JSX.Element {
  return (
    <fieldset class="bots">
      <legend class="unseen">Win rates</legend>
      {SHOWN_BOTS.map((bot) => {
        const result = balance.results.value?.bots[bot];
        return (
          <label key={bot} class={`bot-${bot}`}>
            <input
              type="radio"
              name="bot"
              checked={balance.shownBot.value === bot}
              onChange={() => {
                balance.shownBot.value = bot;
              }}
            />
            <span>{capitalise(bot)}</span> <strong>{result ? percent(result.winRate) : '…'}</strong>{' '}
            <small>{result ? rangeOf(result) : 'playing'}</small>
          </label>
        );
      })}
    </fieldset>
  );
}

function BotDetails({
  level,
  bot,
  result,
}: {
  level: Level;
  bot: ShownBot;
  result: BotResult;
}): JSX.Element {
  function watchButton(won: boolean): JSX.Element {
    const trial = result.trials.find((each) => each.won === won);
    const watch = (): void => {
      if (!trial) return;
      const setup = setupOf({ level, bot, seed: SEED }, trial.number);
      const name = `The ${bot} bot ${won ? 'wins' : 'loses'}`;
      navigate(
        `${makeLink(recordFromActions(setup, trial.moves, { name, origin: 'level' }))}?play`,
      );
    };
    return (
      <Button
        look="quiet"
        icon={Film}
        label={`Watch a ${won ? 'win' : 'loss'}`}
        disabled={!trial}
        onClick={watch}
      />
    );
  }
  return (
    <>
      <p class="label">
        The {bot} bot {ABOUT[bot]}. It has played {countOf(result.games, 'game')}.
        {result.heat.some(Boolean) &&
          ` The board shows what was left in the ${formatNumber(result.trials.filter(({ won }) => !won).length)} that it lost.`}
      </p>
      <ul class="missed" aria-label="Goals that it misses">
        {Object.entries(result.missed).map(([goal, share]) => (
          <li key={goal} style={{ '--share': percent(share) }}>
            <GoalIcon goal={goal} />
            <span>{capitalise(amountOf(goal, level.goals[goal]))}</span>{' '}
            <strong>missed in {percent(share)}</strong>
          </li>
        ))}
      </ul>
      <div class="button-grid">
        {watchButton(true)}
        {watchButton(false)}
      </div>
    </>
  );
}

export function BalanceTab({ bench: { history, balance } }: { bench: Bench }): JSX.Element {
  const checked = history.checked.value;
  const [results, bot] = [balance.results.value, balance.shownBot.value];
  const result = results?.bots[bot];
  if (checked.faults.length > 0) {
    return (
      <>
        <FaultList history={history} />
        <p class="label">The bots will play as soon as the level can be played.</p>
      </>
    );
  }
  return (
    <>
      <FaultList history={history} />
      <MakeIt balance={balance} />
      <p class="label" role="status" hidden={!balance.news.value}>
        {balance.news.value}
      </p>
      <div class="bot-results" aria-busy={!balance.isFresh.value}>
        <BotChoice balance={balance} />
        {results && <Curve results={results} />}
        {results && result && <BotDetails level={results.level} bot={bot} result={result} />}
      </div>
      <p class="label">
        These are bots’ results, not players’. They only ever swap. A range holds the true rate 19
        times in 20.
      </p>
    </>
  );
}
