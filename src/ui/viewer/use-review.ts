import { effect, untracked } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { useOwned } from '../../page/widgets/use-owned';
import { actionsOf } from '../../replay/from-actions';
import { Coach } from '../coach/coach';
import { storedFindings } from '../coach/stored-reviews';
import type { ReplayController } from './replay-controller';
import type { Help } from './use-help';

/** The coach of a replay, which shows what is stored about whichever line is watched. */
export function useReview({ record, replay }: ReplayController, help: Help): Coach {
  const coach = useOwned(() => new Coach(record), [record]);
  replay.isStudied = (move) => coach.findings.peek().has(move);

  // A review is help from its first verdict on, and none if it fails to start.
  useLayoutEffect(
    () =>
      effect(() => {
        if (coach.verdicts.value.size > 0) untracked(help.note);
      }),
    [coach],
  );

  // So is a stored one. In a game that is at stake it waits to be asked for.
  useLayoutEffect(() => {
    const { line } = replay;
    const isKnown = storedFindings(record.setup, actionsOf(line)).length > 0;
    let isWanted = isKnown || coach.findings.peek().size > 0;
    if (isWanted) {
      void help.isAtStake().then((isAtStake) => {
        if (isWanted && !isAtStake && !coach.running.peek()) coach.recall(line);
      });
    }
    return () => {
      isWanted = false;
    };
  }, [coach, replay.line[replay.length]]);
  return coach;
}
