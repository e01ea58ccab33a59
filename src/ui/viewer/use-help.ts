import { useLayoutEffect, useMemo } from 'preact/hooks';
import { holdsSolution } from '../../replay/challenge';
import { endingAt, type GameRecord } from '../../replay/record';
import { findCard, loadGame } from '../../storage/games/library';
import type { SavedGame } from '../../storage/games/saved-game';
import { notePuzzleHelp } from '../../storage/progress/puzzles';

export interface Help {
  /** Whether this is a game of the player's that is still to be played, and has had no help. */
  isAtStake(): Promise<boolean>;
  /** Marks such a game as assisted. */
  note(): void;
}

const isOpenToHelp = ({ record, received }: SavedGame): boolean =>
  !received && !record.notes.assisted && !endingAt(record, record.position);

/** A link may show a game that is in the library too, and help given here is help there. */
async function storedTwinOf(record: GameRecord): Promise<SavedGame | null> {
  const card = await findCard(record);
  return card?.status === 'playing' && !card.received && !card.assisted ? loadGame(card.id) : null;
}

/** `onMarked` is called when the watched game has changed, and is to be stored. */
export function useHelp(record: GameRecord, saved: SavedGame | null, onMarked: () => void): Help {
  const { level } = record.setup;
  // Someone else's solution is help with a puzzle, in whichever game it is then solved.
  useLayoutEffect(() => {
    if (!level?.puzzle || !holdsSolution(record)) return;
    void Promise.resolve(saved ?? findCard(record).catch(() => null)).then((known) => {
      if (!known || known.received) notePuzzleHelp(level);
    });
  }, [record]);
  return useMemo(() => {
    let twin: Promise<SavedGame | null> | undefined;
    async function atStake(): Promise<SavedGame | null> {
      if (!saved) twin ??= storedTwinOf(record).catch(() => null);
      const game = saved ?? (await twin);
      return game && isOpenToHelp(game) ? game : null;
    }
    function mark(game: SavedGame | null): void {
      if (!game || !isOpenToHelp(game)) return;
      game.record.notes.assisted = true;
      if (game === saved) onMarked();
      else void game.save();
    }
    return {
      isAtStake: async () => (await atStake()) !== null,
      note() {
        notePuzzleHelp(level);
        if (saved) mark(saved);
        else void atStake().then(mark);
      },
    };
  }, [record, saved]);
}
