import { type JSX, render } from 'preact';
import { loadImage, newPen } from './pen';

// The tray, stars and goals in a clip are the page's own, so the two cannot drift apart.

const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-dasharray',
  'stroke-dashoffset',
];

/** An SVG image sees no stylesheet, so each element takes its style along as attributes. */
async function imageOf(
  svg: SVGSVGElement,
  margin: number,
  size: number,
): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  for (const [index, element] of [...svg.querySelectorAll('*')].entries()) {
    const style = getComputedStyle(element);
    for (const name of PAINT) {
      const value = style.getPropertyValue(name);
      if (!value.startsWith('url')) copies[index].setAttribute(name, value);
    }
    if (style.translate !== 'none')
      copies[index].setAttribute('transform', `translate(${style.translate.replaceAll('px', '')})`);
  }
  const { width, height } = svg.viewBox.baseVal;
  const [across, down] = [width + 2 * margin, height + 2 * margin];
  copy.setAttribute('viewBox', `${-margin} ${-margin} ${across} ${down}`);
  copy.setAttribute('width', String(size));
  copy.setAttribute('height', String((size * down) / across));
  const text = new XMLSerializer().serializeToString(copy);
  const address = URL.createObjectURL(new Blob([text], { type: 'image/svg+xml' }));
  return loadImage(address).finally(() => URL.revokeObjectURL(address));
}

async function whileShown<T>(widget: JSX.Element, use: (host: Element) => Promise<T>): Promise<T> {
  const host = Object.assign(document.createElement('div'), { className: 'studio-wings' });
  document.body.append(host);
  try {
    render(widget, host);
    return await use(host);
  } finally {
    render(null, host);
    host.remove();
  }
}

/** A widget that is one SVG, `size` pixels wide with a `margin` in its own units. Null if it shows nothing. */
export const copyDrawing = (
  widget: JSX.Element,
  size: number,
  margin = 0,
): Promise<HTMLCanvasElement | null> =>
  whileShown(widget, async (host) => {
    const svg = host.querySelector('svg');
    if (!svg) return null;
    const image = await imageOf(svg, margin, Math.round(size));
    const pen = newPen(image.width, image.height);
    pen.drawImage(image, 0, 0);
    return pen.canvas;
  });

/** The pictures in a square widget, each in its place, without what lies behind them. */
export const copyPictures = (widget: JSX.Element, size: number): Promise<HTMLCanvasElement> =>
  whileShown(widget, async (host) => {
    const whole = host.children[0].getBoundingClientRect();
    const pen = newPen(whole.width, whole.width, size / whole.width);
    pen.imageSmoothingQuality = 'high';
    for (const part of host.querySelectorAll<HTMLCanvasElement | HTMLImageElement | SVGSVGElement>(
      'canvas, img, svg',
    )) {
      if (part instanceof HTMLImageElement) await part.decode();
      const picture = part instanceof SVGSVGElement ? await imageOf(part, 2, size) : part;
      const { x, y, width, height } = part.getBoundingClientRect();
      pen.drawImage(picture, x - whole.x, y - whole.y, width, height);
    }
    return pen.canvas;
  });
