import { KINDS } from '../game/kinds';
import { MECHANICS } from '../game/mechanics';
import type { Words } from '../language/language';
import { t } from './messages/reasons';
import type { Gain, PlainCode, Reason } from './reason';

const PHRASES: Record<PlainCode, Words> = {
  wins: t.wins,
  needsLuck: t.needsLuck,
  combo: t.combo,
  clearsColour: t.clearsColour,
  setsUpCombo: t.setsUpCombo,
  cascade: t.cascade,
  lastChance: t.lastChance,
  setsUpSpecial: t.setsUpSpecial,
  setsUpMatch: t.setsUpMatch,
  stirs: t.stirs,
  keepsMove: t.keepsMove,
};

export const isPlainCode = (code: string): code is PlainCode => Object.hasOwn(PHRASES, code);

function describeGain(gain: Gain): string {
  if (gain.code === 'collects') return t.collects({ colour: KINDS[gain.kind - 1].colour });
  const known = MECHANICS.flatMap(({ bot }) => bot?.reasons ?? []);
  return known.find(({ code }) => code === gain.progress)?.phrase() ?? '';
}

const withGain = (first: string, gain?: Gain): string =>
  gain ? t.both({ first, second: describeGain(gain) }) : first;

/** What a move does, to follow its name: "makes a rainbow". In every language it is the predicate of a main clause. */
export function describeReason(reason: Reason): string {
  switch (reason.code) {
    case 'makes': {
      const made = MECHANICS.find(({ name }) => name === reason.special);
      return withGain(made?.special?.phrase() ?? '', reason.gain);
    }
    case 'fires':
      return withGain(t.fires(), reason.gain);
    case 'clears':
      return t.clears(reason);
    case 'solves':
      return t.solves(reason);
    case 'collects':
    case 'progress':
      return describeGain(reason);
    default:
      return PHRASES[reason.code]();
  }
}
