import { ArrowLeftRight, ArrowRight, type IconNode, Plus } from 'lucide';
import type { JSX } from 'preact';
import { MECHANICS } from '../../game/mechanics';
import { Icon } from '../../page/widgets/icon';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { useLooks } from '../../page/widgets/use-looks';
import type { Help } from '../../view/look';
import { comboLooks, looksOf, SPECIAL_LOOKS } from '../../view/looks';
import { t } from './messages/help';

interface Recipe extends Help {
  /** Stands between `pieces` and `result`. */
  readonly sign?: IconNode;
}

const MATCHES: Recipe[] = [
  {
    name: t.swap,
    effect: t.swapEffect,
    pieces: 'R R Y',
    sign: ArrowLeftRight,
    result: 'R',
  },
  ...SPECIAL_LOOKS.map(({ help }) => ({ ...help, sign: ArrowRight })),
];

const combos = (): Recipe[] =>
  Object.values(comboLooks()).flatMap(({ title: name, help }) =>
    name && help
      ? { name, effect: help.effect, pieces: help.pair[0], sign: Plus, result: help.pair[1] }
      : [],
  );

function Recipes({
  recipes,
  kind,
}: {
  recipes: Recipe[];
  kind: 'matches' | 'combos';
}): JSX.Element {
  return (
    <ul class={`recipes recipes-${kind}`}>
      {recipes.map(({ name, effect, pieces, sign, result, props }) => (
        <li key={name()}>
          <div class="recipe-picture" aria-hidden="true">
            <div class={pieces.includes('/') ? 'recipe-corner' : undefined}>
              {pieces.split('/').map((row, index) => (
                <TaffyRow key={index} pieces={row} props={props} />
              ))}
            </div>
            {sign && <Icon shape={sign} />}
            {result && <TaffyRow pieces={result} />}
          </div>
          <p>
            <strong>{name()}</strong>
            <span class="label">{effect()}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}

export function HowToPlay(): JSX.Element {
  const looks = useLooks(MECHANICS) ? looksOf(MECHANICS) : [];
  const helps = looks.flatMap(({ help }) => help ?? []);
  const tools = looks
    .flatMap((look) => look.tools ?? [])
    .map(({ name, effect, model }) => ({
      name,
      effect,
      pieces: '.',
      props: [{ model, x: 0, y: 0 }],
    }));
  const specials = helps.flatMap((help) => (help.result ? { ...help, sign: ArrowRight } : []));
  const elements = helps.filter(({ result }) => !result);
  return (
    <>
      <Recipes recipes={[...MATCHES, ...specials]} kind="matches" />
      <h3>{t.combos()}</h3>
      <Recipes recipes={combos()} kind="combos" />
      <p class="label">{t.modes()}</p>
      <h3>{t.elements()}</h3>
      <Recipes recipes={elements} kind="combos" />
      <h3>{t.tools()}</h3>
      <Recipes recipes={tools} kind="combos" />
      <p class="label">{t.toolsCost()}</p>
    </>
  );
}
