import type { JSX } from 'preact';

/** For a message's `<unseen>` tag: words that a screen reader needs, where the eye has a picture. */
export const unseen = (text: string): JSX.Element => <span class="unseen">{text}</span>;
