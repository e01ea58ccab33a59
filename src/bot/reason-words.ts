import { nameOfKind } from '../game/kinds';
import { MECHANICS } from '../game/mechanics';
import type { Gain, PlainCode, Reason } from './reason';

const PHRASES: Record<PlainCode, string> = {
  wins: 'wins the level',
  needsLuck: 'loses the level without a lucky cascade',
  combo: 'sets off a combo',
  clearsColour: 'clears a whole colour',
  setsUpCombo: 'sets up a combo',
  cascade: 'starts a cascade',
  lastChance: 'has the best chance of a cascade',
  setsUpSpecial: 'sets up a special',
  setsUpMatch: 'sets up a bigger match',
  stirs: 'stirs the board from low down',
  keepsMove: 'keeps a good move for next time',
};

export const isPlainCode = (code: string): code is PlainCode => Object.hasOwn(PHRASES, code);

function describeGain(gain: Gain): string {
  if (gain.code === 'collects') return `collects ${nameOfKind(gain.kind)}s`;
  const known = MECHANICS.flatMap(({ bot }) => bot?.reasons ?? []);
  return known.find(({ code }) => code === gain.progress)?.phrase ?? '';
}

const also = (gain?: Gain): string => (gain ? ` and ${describeGain(gain)}` : '');

/** What a move does, to follow its name: "makes a rainbow". */
export function describeReason(reason: Reason): string {
  switch (reason.code) {
    case 'makes': {
      const made = MECHANICS.find(({ name }) => name === reason.special);
      return `makes ${made?.special?.noun}${also(reason.gain)}`;
    }
    case 'fires':
      return `fires a special${also(reason.gain)}`;
    case 'clears':
      return `clears ${reason.count} taffies`;
    case 'solves':
      return reason.moves === 1
        ? 'solves the puzzle'
        : `leads to a solution in ${reason.moves} moves`;
    case 'collects':
    case 'progress':
      return describeGain(reason);
    default:
      return PHRASES[reason.code];
  }
}
