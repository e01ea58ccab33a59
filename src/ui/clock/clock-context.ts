import { createContext } from 'preact';
import type { Clock } from './clock';

/** For the cards that others add to a timed game. Null in any other. */
export const ClockInPlay = createContext<Clock | null>(null);
