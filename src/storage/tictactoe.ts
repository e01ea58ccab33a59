import { localValue } from './local';

/** As it is stored, so that a backup can carry it along. Tic-Tac-Toe checks it when it reads it. */
export const ticTacToe = localValue('tictactoe', (stored) => stored);
