import type { Sound, SoundName } from '../../audio/sounds';
import type { Piece } from '../../game/grid';
import type { Colour } from '../palette';
import type { Pose } from '../pose';
import type { Painter } from '../stage/painter';
import type { Swing } from '../swing';
import { pausedTimeline, seekTimeline } from './timeline';

/** One piece as it is drawn. */
export interface Actor {
  readonly serial: number;
  readonly piece: Piece;
  /** The object that gsap moves. */
  readonly pose: Pose;
  /** It is visible from one time up to, but not including, the other. */
  readonly enters: number;
  leaves: number;
}

export interface Span {
  readonly start: number;
  readonly duration: number;
}

/** Decoration. It keeps no state: what it shows depends on its progress, from 0 to 1, alone. */
export interface Effect extends Span {
  paint?(painter: Painter, progress: number): void;
  /** Disturbs a copy of a taffy's pose, as a shock wave does. */
  bend?(pose: Pose, progress: number, serial: number): void;
  /** Turns the whole board, tray and all. */
  swing?(progress: number): Swing;
}

export interface Caption extends Span {
  readonly style: 'points' | 'multiplier' | 'banner';
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly colour: Colour;
}

/** Something collected, flying from a cell to its goal's counter. */
export interface Flight extends Span {
  readonly goal: string;
  readonly x: number;
  readonly y: number;
}

export interface Cue {
  readonly time: number;
  readonly sound: Sound | SoundName;
  /** How many notes up the scale. */
  readonly pitch: number;
}

export interface Readout {
  score: number;
  /** With the spare ones that a bonus has used. */
  moves: number;
  /** By a goal's name. */
  readonly wanted: Record<string, number>;
}

/** How far `time` is through a span, or null outside it. */
export const progressOf = ({ start, duration }: Span, time: number): number | null =>
  time > start && time < start + duration ? (time - start) / duration : null;

/** A finished animation. Everything on it is a function of `time`, in either direction. */
export class BoardAnimation {
  readonly timeline = pausedTimeline();
  readonly actors: Actor[] = [];
  readonly effects: Effect[] = [];
  readonly captions: Caption[] = [];
  readonly flights: Flight[] = [];
  readonly cues: Cue[] = [];
  /** When each wave begins. */
  readonly waves: number[] = [];
  /** When a won level's bonus begins. */
  bonusAt: number | null = null;
  duration = 0;
  time = 0;

  /** `readout` holds the numbers beside the board, which follow the animation too. */
  constructor(readonly readout: Readout) {}

  seek(time: number): void {
    this.time = Math.min(this.duration, Math.max(0, time));
    seekTimeline(this.timeline, this.time);
  }

  /** The sounds passed on the way from one time to a later one. */
  cuesBetween(from: number, to: number): Cue[] {
    return this.cues.filter(({ time }) => time > from && time <= to);
  }

  get inBonus(): boolean {
    return this.bonusAt !== null && this.time >= this.bonusAt && this.time < this.duration;
  }

  /** The actors that can be seen now. */
  get visible(): Actor[] {
    return this.actors.filter(({ enters, leaves }) => this.time >= enters && this.time < leaves);
  }
}
