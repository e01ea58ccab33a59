/** The music that a screen asks for. */
export interface Cue {
  readonly mood: 'seaside' | 'calm' | 'drive';
  /** Which variation of `seaside`: 0 to 9, from dawn to night. */
  readonly stretch?: number;
  /** Adds a layer of tension to the piece. */
  readonly isTense?: boolean;
}
