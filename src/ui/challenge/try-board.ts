import { navigate, route } from '../../page/router';
import { makingChallengeLink } from '../../replay/formats/challenge-link';
import { splitLink } from '../../replay/formats/link';
import type { GameRecord } from '../../replay/record';
import { paced, unlessCancelled } from '../../storage/slices';
import { openChallenge, ownIdOf, takeChallenge } from './tries';

/** A double tap must not deal two games. */
let isDealing = false;

/** Takes someone's replay as a challenge. A game of one's own, or without a move, gets `playAlone`. */
export async function tryBoard(record: GameRecord, playAlone: () => void): Promise<void> {
  if (isDealing) return;
  isDealing = true;
  const { visit } = route.peek();
  try {
    // A puzzle whose moves have been watched is no contest.
    if (record.setup.level?.puzzle || record.position.ply === 0 || (await ownIdOf(record)))
      return playAlone();
    const link = await paced(makingChallengeLink({ name: '', record }));
    const challenge = await openChallenge(splitLink(link, 'challenge')?.code ?? '');
    const { saved } = await takeChallenge(challenge, 'watched');
    if (route.peek().visit === visit) navigate(link, saved.id);
  } catch (error) {
    unlessCancelled(error);
  } finally {
    isDealing = false;
  }
}
