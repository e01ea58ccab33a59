import './pier.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { totalStars } from '../../storage/progress/level-progress';
import { t } from './messages/pier';
import { StallButton } from './stall-button';
import { STALLS } from './stalls';

const countOpen = (): number => STALLS.filter(({ stars }) => stars <= totalStars()).length;

/** All the stalls in a row. Where they do not fit, it starts at the newest. */
export function Pier(): JSX.Element {
  const row = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const list = row.current;
    if (!list) return;
    const width = list.scrollWidth / STALLS.length;
    list.scrollLeft = (countOpen() + 1.3) * width - list.clientWidth;
  }, []);
  return (
    <ul ref={row} class="pier" aria-label={t.pier()}>
      {STALLS.map((stall, index) => (
        <li key={stall.stars} style={{ '--index': index }}>
          <StallButton stall={stall} />
        </li>
      ))}
    </ul>
  );
}

/** How far it is to the next stall. */
export function NextStall(): JSX.Element {
  const open = countOpen();
  const { name, stars, picture } = STALLS[Math.min(open, STALLS.length - 1)];
  const from = STALLS[open - 1]?.stars ?? 0;
  const isDone = open === STALLS.length;
  return (
    <p class="next-stall" style={{ '--part': isDone ? 1 : (totalStars() - from) / (stars - from) }}>
      {isDone ? (
        t.allOpen()
      ) : (
        <span>
          {t.next({
            count: stars - totalStars(),
            name: name(),
            b: (text) => <strong>{text}</strong>,
          })}
        </span>
      )}
      <img src={picture} alt="" />
    </p>
  );
}
