import { signal } from '@preact/signals';
import type { Action } from '../../game/actions';

/** In seconds: the arrow before a move, the look at what it left, and taking it back. */
const AIM = 0.9;
const REST = 0.9;
const REWIND = 0.3;

/** One of the moves that are compared. */
export interface Take<Film> {
  readonly move: Action;
  readonly isBetter: boolean;
  readonly film: Film;
}

interface Scene<Film> {
  readonly take: Take<Film>;
  readonly doing: 'aim' | 'play' | 'rest' | 'rewind';
  readonly seconds: number;
}

/** Plays moves from one board in turn. Each is pointed out first, and all but the last are taken back. */
export class Comparison<Film extends { readonly duration: number }> {
  readonly scene;
  private readonly coming: Scene<Film>[];
  private spent = 0;

  constructor(takes: readonly Take<Film>[]) {
    const [first, ...rest] = takes
      .flatMap((take): Scene<Film>[] => [
        { take, doing: 'aim', seconds: AIM },
        { take, doing: 'play', seconds: take.film.duration },
        { take, doing: 'rest', seconds: REST },
        { take, doing: 'rewind', seconds: REWIND },
      ])
      .slice(0, -2);
    this.scene = signal(first);
    this.coming = rest;
  }

  /** The moment of the present move's film that is on show. */
  get time(): number {
    const { take, doing, seconds } = this.scene.peek();
    const share = this.spent / seconds || 0;
    return take.film.duration * { aim: 0, play: share, rest: 1, rewind: 1 - share }[doing];
  }

  /** Says whether it goes on. However slow the frames are, no scene is skipped. */
  advance(seconds: number): boolean {
    this.spent += seconds;
    if (this.spent < this.scene.peek().seconds) return true;
    this.spent = 0;
    const next = this.coming.shift();
    if (next) this.scene.value = next;
    return next !== undefined;
  }
}
