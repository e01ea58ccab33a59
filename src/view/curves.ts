import { numberAt } from '../game/random';

export const TURN = Math.PI * 2;

export const clamp = (value: number, min = 0, max = 1): number =>
  Math.min(max, Math.max(min, value));

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Fast, then slow. */
export const easeOut = (progress: number): number => 1 - (1 - clamp(progress)) ** 3;

/** From 0 up to 1 and back. */
export const hump = (progress: number): number => Math.sin(clamp(progress) * Math.PI);

/** Scatter from 0 to 1 that is the same every time, so that a replay shows the same sparks. */
export const scatter = (seed: number, index: number): number => numberAt(seed, index, 1024) / 1024;
