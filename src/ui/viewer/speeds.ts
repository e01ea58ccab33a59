import { t } from './messages/controls';

/** For a `Select`. */
export const speedOptions = (speeds: readonly number[]): [number, string][] =>
  speeds.map((speed) => [speed, t.times({ speed })]);
