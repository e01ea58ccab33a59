import { ArrowLeftRight, ArrowRight, type IconNode, Plus } from 'lucide';
import type { JSX } from 'preact';
import { Icon } from '../../page/widgets/icon';
import { TaffyRow } from '../../page/widgets/taffy-icon';

/** A slash divides the rows of `from`. A sign and more pieces may follow it. */
type Recipe = readonly [name: string, effect: string, from: string, sign?: IconNode, to?: string];

const MATCHES: Recipe[] = [
  ['Swap two neighbours', 'Line up three alike to clear them.', 'R R Y', ArrowLeftRight, 'R'],
  ['Four in a line: striped', 'Match it to clear along its stripes.', 'G G G G', ArrowRight, 'G|'],
  ['An L or a T: wrapped', 'Match it to clear all around it.', 'B B B/B/B', ArrowRight, 'B+'],
  ['Five in a line: rainbow', 'Swap it to clear a whole colour.', 'P P P P P', ArrowRight, '*'],
];

const COMBOS: Recipe[] = [
  ['Crossfire', 'A row and a column.', 'R-', Plus, 'G|'],
  ['Big pull', 'Three rows and three columns.', 'B|', Plus, 'O+'],
  ['Sugar quake', 'Five by five.', 'P+', Plus, 'R+'],
  ['Stripe storm', 'That colour turns striped and fires.', '*', Plus, 'G-'],
  ['Fireworks', 'That colour turns wrapped and fires.', '*', Plus, 'B+'],
  ['Clean sweep', 'The whole board.', '*', Plus, '*'],
];

const ELEMENTS: Recipe[] = [
  ['Syrup', 'Clear a taffy on it, once for each layer.', '~ ='],
  ['Brittle', 'Match beside it, once for each peanut.', '3 1'],
  ['Tangle', 'It cannot move. Match it to set it free.', 'G& R&'],
  ['Cherry', 'Bring it down to the bottom.', 'C C'],
  ['Fudge', 'Match beside it, or it spreads.', 'F F'],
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
      {recipes.map(([name, effect, from, sign, to]) => (
        <li key={name}>
          <div class="recipe-picture" aria-hidden="true">
            <div class={from.includes('/') ? 'recipe-corner' : undefined}>
              {from.split('/').map((row, index) => (
                <TaffyRow key={index} pieces={row} />
              ))}
            </div>
            {sign && <Icon shape={sign} />}
            {to && <TaffyRow pieces={to} />}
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
        Each wave of a cascade multiplies its points. Classic has no specials, and every taffy is
        worth 10.
      </p>
      <h3>On the Boardwalk</h3>
      <Recipes recipes={ELEMENTS} kind="combos" />
    </>
  );
}
