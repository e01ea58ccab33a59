import './prizes.css';
import type { JSX } from 'preact';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { loadedLooks } from '../../view/looks';
import { STALLS } from '../pier/stalls';
import { t } from './messages/level';

interface Prize {
  readonly name: string;
  readonly stars: number;
  readonly news: string;
  readonly picture: JSX.Element;
}

/** All that stars can win, the cheapest first. */
const allPrizes = (): Prize[] =>
  [
    ...loadedLooks()
      .flatMap(({ tools }) => tools ?? [])
      .map(({ name, stars, effect, model }) => ({
        name: name(),
        stars,
        news: effect(),
        picture: <TaffyRow pieces="." props={[{ model, x: 0, y: 0 }]} />,
      })),
    ...STALLS.map(({ name, stars, picture }) => ({
      name: name(),
      stars,
      news: t.stallOpen(),
      picture: <img src={picture} alt="" />,
    })),
  ].sort((a, b) => a.stars - b.stars);

/** What the player has won between two totals of stars; or if nothing, what comes next. */
export function Prizes({ from, to }: { from: number; to: number }): JSX.Element {
  const ahead = allPrizes().filter(({ stars }) => stars > from);
  const won = ahead.filter(({ stars }) => stars <= to);
  return (
    <ul class="prizes" aria-label={t.prizes()}>
      {(won.length > 0 ? won : ahead.slice(0, 1)).map(({ name, stars, news, picture }) => (
        <li key={name} class={stars <= to ? 'prize-won' : 'prize-ahead'}>
          <span aria-hidden="true">{picture}</span>
          <p>
            <strong>{stars <= to ? t.newPrize({ name }) : t.nextPrize({ name })}</strong>
            {stars <= to ? news : t.starsToGo({ count: stars - to })}
          </p>
        </li>
      ))}
    </ul>
  );
}
