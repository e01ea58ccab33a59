import './scenery.css';
import type { CSSProperties, JSX } from 'preact';
import { Rim } from './rim';
import { STRETCH_LOOKS, type StretchLook } from './stretch-looks';
import { type Scenery, scenery, wish } from './use-scenery';

const FOLDER = '../../../assets/scenery/stretches';
/** Addresses only: a picture is fetched when its stretch is shown. */
const ART = import.meta.glob<string>('../../../assets/scenery/stretches/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

export const addressOfArt = (name: string, part: string): string | undefined =>
  ART[`${FOLDER}/${name}-${part}.svg`];

function View({ name, accents }: StretchLook): JSX.Element {
  const artOf = (part: string): string | undefined => addressOfArt(name, part);
  const painted = (part: string): CSSProperties => ({
    backgroundImage: `url("${artOf(part)}")`,
  });
  return (
    <div class="backdrop-view backdrop-scenery" style={painted('wide')}>
      {['right', 'left'].map((side) => (
        <div key={side} class={`scenery-${side}`} style={painted(side)}>
          {accents.map(
            ({ art, box: [x, y, width], motion, ...accent }, order) =>
              accent.side === side && (
                <img
                  key={order}
                  class={`scenery-${motion}`}
                  src={artOf(art)}
                  alt=""
                  style={{ '--x': x, '--y': y, '--width': width, '--order': order }}
                />
              ),
          )}
        </div>
      ))}
      {['trim', 'lights'].filter(artOf).map((part) => (
        <div key={part} class={`scenery-${part}`} style={painted(part)} />
      ))}
    </div>
  );
}

/** Ready once all its pictures are, so that it never shows in pieces. Null if the stretch has none. */
async function loadScenery(stretch: number): Promise<Scenery | null> {
  const look = STRETCH_LOOKS[stretch];
  if (!look) return null;
  const files = Object.keys(ART).filter((file) => file.startsWith(`${FOLDER}/${look.name}-`));
  await Promise.all(files.map((file) => Object.assign(new Image(), { src: ART[file] }).decode()));
  return { stretch, view: <View key={look.name} {...look} />, Rim };
}

async function follow(): Promise<void> {
  const stretch = wish.peek();
  if (stretch === (scenery.peek()?.stretch ?? 0)) return;
  const screen = document.querySelector('.screen:empty');
  // The next screen is still loading, and may well want the same.
  if (stretch === 0 && screen) {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      follow();
    }).observe(screen.parentNode ?? screen, { childList: true, subtree: true });
    return;
  }
  const loaded = await loadScenery(stretch).catch(() => null);
  if (wish.peek() !== stretch) return;
  scenery.value = loaded;
  document.documentElement.dataset.scenery = (loaded && STRETCH_LOOKS[stretch]?.name) ?? 'stall';
}

let following = false;

/** From now on, shows whichever stretch is asked for. It waits until a change of screens is complete. */
export function followWishes(): void {
  if (!following) wish.subscribe(() => queueMicrotask(follow));
  following = true;
}
