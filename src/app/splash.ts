import './splash.css';
import { reducedMotion } from '../page/environment';

/** The title's logo sets off from where the first one stood, so that the two read as one. */
function glide(logo: Element, from: DOMRect): void {
  for (const entrance of logo.getAnimations()) entrance.cancel();
  const to = logo.getBoundingClientRect();
  const [across, down] = [from.x - to.x, from.y - to.y];
  const there = `translate(${across}px, ${down}px) scale(${from.width / to.width})`;
  const frames = reducedMotion.value
    ? { opacity: [0, 1] }
    : { transformOrigin: ['0 0', '0 0'], transform: [there, 'none'] };
  logo.animate(frames, { duration: 450, easing: 'ease-in-out' });
}

/** Takes away the logo of index.html as soon as a screen has drawn something, and then resolves. */
export function endSplash(root: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!root.querySelector('.screen > *')) return;
      observer.disconnect();
      const [splash, logo] = ['#splash', '.title-hero h1'].map((it) => document.querySelector(it));
      if (splash && logo) glide(logo, splash.getBoundingClientRect());
      splash?.remove();
      resolve();
    });
    observer.observe(root, { childList: true, subtree: true });
  });
}
