import type { ComponentChildren, JSX } from 'preact';
import type { Summary } from '../../storage/games/summary';
import { titleOf } from '../library/card-words';
import { watch } from '../play/games';

const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export const formatDay = (time: number): string => DATES.format(time);

/** "Level 3, Sweetheart", but a seed means nothing here, and a date stands beside it. */
export const nameOf = (card: Summary): string =>
  card.name || titleOf(card).replace(/, seed .*|(?<=^Daily), .*/s, '');

/** The viewer's query for pointing out one move, playing it, and stopping after it. */
export const showing = (move: number): string => `?move=${move}&show`;

interface GameLinkProps {
  readonly card: Summary;
  readonly query?: string;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** A button, since only the browser's history can name a game in the library. */
export function GameLink({ card, query, class: className, children }: GameLinkProps): JSX.Element {
  return (
    <button type="button" class={className} onClick={() => watch(card.id, query)}>
      {children}
    </button>
  );
}
