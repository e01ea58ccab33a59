import { ArrowLeftRight, ArrowRight, Plus } from 'lucide';
import type { JSX } from 'preact';
import { Icon } from '../widgets/icon';
import { TaffyRow } from '../widgets/taffy-icon';

type Recipe = readonly [from: string, to: string, name: string, effect: string];

const MATCHES: Recipe[] = [
  ['R R Y', 'R', 'Swap two neighbours', 'Line up three alike to clear them.'],
  ['G G G G', 'G|', 'Four in a line: striped', 'Match it to clear along its stripes.'],
  ['B B B/B/B', 'B+', 'An L or a T: wrapped', 'Match it to clear all around it.'],
  ['P P P P P', '*', 'Five in a line: rainbow', 'Swap it to clear a whole colour.'],
];

const COMBOS: Recipe[] = [
  ['R-', 'G|', 'Crossfire', 'A row and a column.'],
  ['B|', 'O+', 'Big pull', 'Three rows and three columns.'],
  ['P+', 'R+', 'Sugar quake', 'Five by five.'],
  ['*', 'G-', 'Stripe storm', 'That colour turns striped and fires.'],
  ['*', 'B+', 'Fireworks', 'That colour turns wrapped and fires.'],
  ['*', '*', 'Clean sweep', 'The whole board.'],
];

function Recipes({
  recipes,
  kind,
}: {
  recipes: Recipe[];
  kind: 'matches' | 'combos';
}): JSX.Element {
  return (
    <ul class={`recipes recipes-${kind}`}>
      {recipes.map(([from, to, name, effect]) => (
        <li key={name}>
          <div class="recipe-picture" aria-hidden="true">
            <div class={from.includes('/') ? 'recipe-corner' : undefined}>
              {from.split('/').map((row, index) => (
                <TaffyRow key={index} pieces={row} />
              ))}
            </div>
            <Icon shape={kind === 'combos' ? Plus : to === 'R' ? ArrowLeftRight : ArrowRight} />
            <TaffyRow pieces={to} />
          </div>
          <p>
            <strong>{name}</strong>
            <span class="label">{effect}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}

export function HowToPlay(): JSX.Element {
  return (
    <>
      <Recipes recipes={MATCHES} kind="matches" />
      <h3>Swap two specials for a combo</h3>
      <Recipes recipes={COMBOS} kind="combos" />
      <p class="label">
        Specials appear in Rush and Zen, where each wave of a cascade multiplies its points. In
        Classic every taffy is worth 10.
      </p>
    </>
  );
}
