import { localValue } from '../../storage/local';

/** What the player last signed a challenge with. */
export const player = localValue('player', ({ name }) => ({
  name: typeof name === 'string' ? name : '',
}));
