import { type EventRules, listCells, nameCells } from '../../game/events';
import type { Piece } from '../../game/grid';
import { changeSigns } from '../../game/projection';
import { t } from './messages/rules';

declare module '../../game/events' {
  interface Events {
    /** Taffies lose their fuses, just before they are cleared. */
    defuse: { taffies: Damage[] };
    /** Every fuse gets one move shorter. */
    burn: { taffies: Damage[] };
    /** These fuses have run out. */
    explode: { taffies: PieceAt[] };
  }
}

declare module '../../game/ending' {
  interface EndReasons {
    'a fuse burnt out': true;
  }
}

export type FuseEvent = 'defuse' | 'burn' | 'explode';

/** The length of the fuse in a sign. Rules cannot use `recipeOf`, whose module imports them all. */
export const lengthIn = (piece: Piece): number => Number(/@(\d+)/.exec(piece)?.[1]);

export const EVENTS: EventRules<FuseEvent> = {
  defuse: {
    project: changeSigns,
    describe: listCells,
    announce: (event) => t.defused({ count: event.taffies.length, cells: nameCells(event) }),
  },
  burn: {
    project: changeSigns,
    describe: ({ taffies }) =>
      taffies.map(({ cell, leaves }) => `${cell} to ${lengthIn(leaves)}`).join(', '),
    announce({ taffies }) {
      const [{ cell, leaves }] = taffies.toSorted(
        (a, b) => lengthIn(a.leaves) - lengthIn(b.leaves),
      );
      const left = lengthIn(leaves);
      return left > 0 ? t.burnt({ count: taffies.length, cell, left }) : '';
    },
  },
  // The board stays as it is, to show what went wrong.
  explode: { project: () => {}, describe: listCells },
};
