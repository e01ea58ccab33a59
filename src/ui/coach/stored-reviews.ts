import { type Finding, isGraded } from '../../bot/grading';
import type { Action } from '../../game/actions';
import { Game } from '../../game/game';
import type { Setup } from '../../game/setup';
import { writeSetup } from '../../replay/formats/write-file';
import { digest } from '../../storage/games/identity';
import { reviews } from '../../storage/progress/reviews';
import { sortedJson } from '../../storage/ranks';
import { readFinding, readPuzzleFinding, writeFinding } from './finding-text';

/** Raise this when the bot's verdicts change, so that no review mixes two bots' opinions. */
const EDITION = 1;
/** Every review is read at start-up, so an endless game must not make an endless one. */
export const MOST_STORED = 1000;

export const keyOfReview = (setup: Setup): string =>
  `${EDITION}-${digest(sortedJson(writeSetup(setup)))}`;

/** What each stored line says of these moves, as far as it shares them and is sound. The longest first. */
function readingsOf(setup: Setup, actions: readonly Action[]): Finding[][] {
  const readOne = setup.level?.puzzle ? readPuzzleFinding : readFinding;
  const read = (line: string): Finding[] => {
    const texts = line.split(';').slice(0, -1);
    const findings: Finding[] = [];
    for (const [index, text] of texts.slice(0, actions.length).entries()) {
      const finding = readOne(setup.rules, actions[index], text);
      if (!finding) break;
      findings.push(finding);
    }
    return findings;
  };
  return (reviews.get(keyOfReview(setup)) ?? []).map(read).sort((a, b) => b.length - a.length);
}

/**
 * What is known of a line's moves, from the first on. A verdict rests only on the moves up to its own,
 * so the review of any line serves for all that it shares with this one. Nothing is replayed.
 * Showing these for a player's unfinished game is help.
 */
export const storedFindings = (setup: Setup, actions: readonly Action[]): readonly Finding[] =>
  readingsOf(setup, actions)[0] ?? [];

/** The same for showing on a board. A backup may say anything, so each better move must be legal. */
export function playableFindings(setup: Setup, actions: readonly Action[]): readonly Finding[] {
  let longest: Finding[] = [];
  for (const findings of readingsOf(setup, actions)) {
    if (findings.length <= longest.length) break;
    const game = Game.start(setup);
    game.settle();
    const sound: Finding[] = [];
    for (const finding of findings) {
      if (isGraded(finding) && game.objectionTo(finding.best)) break;
      sound.push(finding);
      if (sound.length < findings.length) game.play(finding.move);
    }
    if (sound.length > longest.length) longest = sound;
  }
  return longest;
}

/** `findings` are those of a line from its first move on. */
export function storeFindings(setup: Setup, findings: readonly Finding[]): void {
  const texts = findings.slice(0, MOST_STORED).map((each) => `${writeFinding(setup.rules, each)};`);
  if (texts.length > 0) reviews.add(keyOfReview(setup), [texts.join('')]);
}
