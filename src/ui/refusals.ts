import { quote, refusals } from '../game/refusal';

/** What can be wrong with an address. */
export const REFUSE_ADDRESS = refusals({
  notAReplayLink: () => 'a replay link has "#/replay/" in it, and this does not',
  seedTooLong: ({ most }: { most: number }) => `the seed is longer than ${most} characters`,
  notATarget: ({ text }: { text: string }) =>
    `the target must be 2000, 5000 or none, not ${quote(text)}`,
  notADate: ({ text }: { text: string }) => `${quote(text)} is not a date like 2026-12-25`,
  notOutYet: ({ date }: { date: string }) => `the game for ${date} is not out yet`,
  outTomorrow: ({ date }: { date: string }) =>
    `the game for ${date} is not out yet; come back tomorrow`,
});
