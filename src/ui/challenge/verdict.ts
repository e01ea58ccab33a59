import { useEffect, useState } from 'preact/hooks';
import type { Status } from '../../game/ending';
import { Refusal } from '../../game/refusal';
import { compareGames } from '../../replay/challenge';
import { replayChallenge, unpackChallenge } from '../../replay/formats/challenge-link';
import { splitLink } from '../../replay/formats/link';
import { loadGame } from '../../storage/games/library';
import type { Summary } from '../../storage/games/summary';
import { challengeOf } from '../../storage/progress/challenge-tries';
import { paced, unlessCancelled } from '../../storage/slices';
import { isPuzzle } from '../library/card-words';
import { t } from './messages/verdict';
import { isTryOver } from './try-ending';

interface Verdict {
  readonly status: Status;
  readonly text: string;
}

/** Who won, if a game has answered a challenge. A link holds no score, so both games are played through. */
export async function verdictOn(game: Summary): Promise<Verdict | null> {
  const link = isTryOver(game, isPuzzle(game)) && challengeOf(game.id);
  const mine = link && (await loadGame(game.id));
  if (!mine) return null;
  const file = unpackChallenge(splitLink(link, 'challenge')?.code ?? '');
  const { name, record } = await paced(replayChallenge(file));
  const { margin } = compareGames(mine.record, record);
  const status = margin === 0 ? 'over' : margin > 0 ? 'won' : 'lost';
  const say = { over: t.drew, won: t.beat, lost: t.lost }[status];
  return {
    status,
    // It is worded when it is shown, so that it follows the language.
    get text() {
      return say({ name: name || t.rival() });
    },
  };
}

export function useVerdict(game: Summary): Verdict | null {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  useEffect(() => {
    verdictOn(game).then(setVerdict, (error) => {
      // A damaged game or link says so when it is opened.
      if (!(error instanceof Refusal)) unlessCancelled(error);
    });
  }, [game.id, game.status, game.score]);
  return verdict;
}
