import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BotGame, observe } from '../../bot/look-ahead';
import { DEFAULT_BUDGET, type Solution } from '../../bot/solver/solve';
import type { Swap } from '../../game/actions';
import type { Setup } from '../../game/setup';
import { navigate } from '../../page/router';
import { showNews } from '../../page/widgets/toasts';
import { Working } from '../../page/widgets/working';
import { makeLink } from '../../replay/formats/link';
import { recordFromActions } from '../../replay/from-actions';
import type { ReplayController } from '../viewer/replay-controller';
import { askBot } from './ask-bot';
import { botGameName } from './bot-games';
import { t } from './messages/solver';

export function watchSolution(setup: Setup, moves: readonly Swap[]): void {
  const record = recordFromActions(setup, moves, {
    name: botGameName('solution'),
    origin: 'level',
  });
  navigate(`${makeLink(record)}?play`);
}

interface SolverGameProps {
  readonly controller: ReplayController;
  readonly onHelp: () => void;
  readonly onStop: () => void;
}

/** Has the solver find a shortest solution of the same puzzle, and then opens it. */
export function SolverGame({ controller, onHelp, onStop }: SolverGameProps): JSX.Element {
  const { setup } = controller.record;
  const [met, setMet] = useState(0);
  function done({ solvable, moves, positions }: Solution): void {
    if (solvable) {
      onHelp();
      watchSolution(setup, moves);
      return;
    }
    onStop();
    showNews(solvable === false ? t.noSolution() : t.gaveUp({ count: positions }));
  }
  useLayoutEffect(() => {
    const observation = observe(new BotGame(setup).world);
    return askBot('solve', { observation }, { progress: setMet, done, failed: onStop });
  }, []);
  return <Working label={t.solving()} done={met} total={DEFAULT_BUDGET} onCancel={onStop} />;
}
