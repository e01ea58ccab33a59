import './mascot.css';
import type { JSX } from 'preact';
import cheer from '../../../assets/mascot/cheer.svg?no-inline';
import sorry from '../../../assets/mascot/sorry.svg?no-inline';
import teach from '../../../assets/mascot/teach.svg?no-inline';

const PICTURES = { cheer, sorry, teach };

/** Skipper, who only ever repeats in a look what the words beside him say. */
export function Mascot({ mood }: { mood: keyof typeof PICTURES }): JSX.Element {
  return <img key={mood} class={`mascot mascot-${mood}`} src={PICTURES[mood]} alt="" />;
}
