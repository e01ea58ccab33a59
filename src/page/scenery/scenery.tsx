import type { JSX } from 'preact';

/** Null for a stretch that has the view from the stall. */
export const loadScenery = async (_stretch: number): Promise<JSX.Element | null> => null;
