import './balance.css';
import { Film } from 'lucide';
import type { JSX } from 'preact';
import { percent } from '../../bot/balance/tally';
import { setupOf } from '../../bot/balance/trial';
import { DIFFICULTIES, type Difficulty } from '../../bot/balance/tune';
import type { Level } from '../../game/level';
import { navigate } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { Working } from '../../page/widgets/working';
import { makeLink } from '../../replay/formats/link';
import { recordFromActions } from '../../replay/from-actions';
import { GoalIcon } from '../../ui/goals/goal-icon';
import { amountOf } from '../../ui/goals/goal-words';
import type { Bench } from '../bench';
import { FaultList } from '../editor/faults';
import { t } from '../messages/balance';
import { asLabel } from '../names';
import { Curve } from './curve';
import { type BotResult, type LiveBalance, SEED, SHOWN_BOTS, type ShownBot } from './live-balance';
import { describeRange, describeShare } from './shares';

function MakeIt({ balance }: { balance: LiveBalance }): JSX.Element {
  const tuning = balance.tuning.value;
  if (tuning) {
    return (
      <Working
        label={t.making({ difficulty: tuning })}
        done={0}
        total={null}
        onCancel={() => balance.cancelTuning()}
      />
    );
  }
  return (
    <fieldset class="make-it">
      <legend class="unseen">{t.makeItAbout()}</legend>
      <span aria-hidden="true">{t.makeIt()}</span>
      {(Object.keys(DIFFICULTIES) as Difficulty[]).map((difficulty) => (
        <Button
          key={difficulty}
          look="quiet"
          label={t.difficulty({ difficulty })}
          onClick={() => balance.makeIt(difficulty)}
        />
      ))}
    </fieldset>
  );
}

function BotChoice({ balance }: { balance: LiveBalance }): JSX.Element {
  return (
    <fieldset class="bots">
      <legend class="unseen">{t.winRates()}</legend>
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
            <span>{t.botName({ bot })}</span>{' '}
            <strong>{result ? describeShare(result.winRate) : '…'}</strong>{' '}
            <small>{result ? describeRange(result) : t.playing()}</small>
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
      // It travels in a link, so it is English.
      const name = `The ${bot} bot ${won ? 'wins' : 'loses'}`;
      navigate(
        `${makeLink(recordFromActions(setup, trial.moves, { name, origin: 'level' }))}?play`,
      );
    };
    return (
      <Button
        look="quiet"
        icon={Film}
        label={won ? t.watchWin() : t.watchLoss()}
        disabled={!trial}
        onClick={watch}
      />
    );
  }
  return (
    <>
      <p class="label">
        {t.botAbout({ bot })} {t.played({ count: result.games })}
        {result.heat.some(Boolean) &&
          ` ${t.heat({ count: result.trials.filter(({ won }) => !won).length })}`}
      </p>
      <ul class="missed" aria-label={t.missedGoals()}>
        {Object.entries(result.missed).map(([goal, share]) => (
          <li key={goal} style={{ '--share': percent(share) }}>
            <GoalIcon goal={goal} />
            <span>{asLabel(amountOf(goal, level.goals[goal]))}</span>{' '}
            <strong>{t.missedIn({ share: describeShare(share) })}</strong>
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
        <p class="label">{t.waiting()}</p>
      </>
    );
  }
  return (
    <>
      <FaultList history={history} />
      <MakeIt balance={balance} />
      <p class="label" role="status" hidden={!balance.news.value}>
        {balance.news.value?.()}
      </p>
      <div class="bot-results" aria-busy={!balance.isFresh.value}>
        <BotChoice balance={balance} />
        {results && <Curve results={results} />}
        {results && result && <BotDetails level={results.level} bot={bot} result={result} />}
      </div>
      <p class="label">{t.caveat()}</p>
    </>
  );
}
