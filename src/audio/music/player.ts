import type { Cue } from './cue';
import { Hall } from './hall';
import type { Piece } from './piece';
import { pieceFor } from './pieces';
import { nextBeat, scoreOf, tensionOf } from './score';
import { Track } from './track';

// All in seconds. Notes are scheduled this far ahead, so a page that is busy for a second misses none.
const AHEAD = 2;
const TURN = 0.7;
const FADE = 1;
/** The music waits so long for the next screen, which may be on its way and want the same piece. */
const LINGER = 0.6;
/** A piece that has faded out goes on from where it has got to, if it is asked for within this time. */
const PATIENCE = 4;

/** The piece makes room for the tension. */
export const TENSE_LEVEL = 0.8;

interface Playing {
  readonly piece: Piece;
  readonly tune: Track;
  tension: Track | null;
  /** When it is given up, once no screen asks for it. */
  end: number;
}

/** Follows the cues in one audio context. While that is suspended its clock stands, and so does all of this. */
class Player {
  private readonly hall: Hall;
  private playing: Playing | null = null;
  private alarm: ConstantSourceNode | null = null;

  constructor(readonly context: AudioContext) {
    this.hall = new Hall(context);
  }

  /** Goes on from where the player of a replaced context had got to. */
  takeOver({ playing, context }: Player): void {
    if (!playing) return;
    const elapsed = context.currentTime - playing.tune.start;
    this.playing = this.begin(playing.piece, this.context.currentTime - elapsed);
  }

  follow(cue: Cue | null, volume: number): void {
    this.hall.setVolume(volume);
    if (cue) this.play(pieceFor(cue), cue.isTense ?? false);
    else if (this.playing?.end === Infinity) {
      this.playing.end = this.context.currentTime + PATIENCE;
      this.fadeOut(LINGER);
    }
    this.resume();
    this.schedule();
  }

  /** The output is suspended whenever the page is hidden. */
  resume(): void {
    if (this.playing && !document.hidden) this.context.resume().catch(() => {});
  }

  private play(piece: Piece, isTense: boolean): void {
    if (this.playing?.piece !== piece) {
      this.fadeOut(0);
      this.playing = this.begin(piece, this.nextEntry());
    }
    const { playing } = this;
    playing.end = Infinity;
    const isNew = playing.tune.start > this.context.currentTime;
    playing.tune.fade(isTense ? TENSE_LEVEL : 1, isNew ? 0.05 : FADE);
    if (isTense) playing.tension ??= new Track(this.hall, tensionOf(piece), playing.tune.start);
    playing.tension?.fade(isTense ? 1 : 0, FADE);
    if (!isTense) playing.tension = null;
  }

  private begin(piece: Piece, start: number): Playing {
    const tune = new Track(this.hall, scoreOf(piece), start);
    return { piece, tune, tension: null, end: Infinity };
  }

  /** A new piece comes in on a beat of the old one, when that has mostly faded. */
  private nextEntry(): number {
    const now = this.context.currentTime;
    if (!this.playing) return now + FADE / 4;
    const { piece, tune } = this.playing;
    return tune.start + nextBeat(piece, now + FADE / 2 - tune.start);
  }

  private fadeOut(delay: number): void {
    this.playing?.tune.fade(0, FADE, delay);
    this.playing?.tension?.fade(0, FADE, delay);
  }

  private schedule(): void {
    const now = this.context.currentTime;
    if (this.playing && now >= this.playing.end) this.playing = null;
    if (!this.playing) return;
    this.playing.tune.playUntil(now + AHEAD);
    this.playing.tension?.playUntil(now + AHEAD);
    this.alarm ??= this.setAlarm(now + TURN);
  }

  /** The end of a silent source takes the place of a timer. */
  private setAlarm(time: number): ConstantSourceNode {
    const alarm = new ConstantSourceNode(this.context, { offset: 0 });
    alarm.onended = () => {
      this.alarm = null;
      this.schedule();
    };
    alarm.connect(this.context.destination);
    alarm.start();
    alarm.stop(time);
    return alarm;
  }
}

let player: Player | null = null;

/** To be called whenever the output, the cue or the volume changes. */
export function playMusic(context: AudioContext, cue: Cue | null, volume: number): void {
  if (player?.context !== context) {
    const old = player;
    player = new Player(context);
    if (old) player.takeOver(old);
    else document.addEventListener('visibilitychange', () => player?.resume());
  }
  player.follow(cue, volume);
}
