// Fits the bot's weights by the cross-entropy method, on a bot that plays its best move at a glance.
import { candidatesOn, WEIGHTS, worthAtAGlance } from '../../src/bot/appraise';
import { BotGame } from '../../src/bot/look-ahead';
import { MECHANICS } from '../../src/game/mechanics';
import { draw, openStream } from '../../src/game/random';
import { Result, Score } from '../../src/game/resources';
import { createSetup } from '../../src/game/setup';

const [GENERATIONS, POPULATION, ELITE, GAMES] = [12, 20, 5, 160];
const chance = openStream('fit', 'weights');
const bell = () => [1, 2, 3].reduce((sum) => sum + draw(chance, 2001) / 1000 - 1, 0);

const SPECIALS = MECHANICS.filter(({ special }) => special);
const START = {
  ...Object.fromEntries(SPECIALS.map(({ name, special }) => [name, special.worth])),
  ...WEIGHTS,
};

function meanScore(weights, seed, games) {
  for (const name of Object.keys(WEIGHTS)) WEIGHTS[name] = weights[name];
  for (const { name, special } of SPECIALS) special.worth = weights[name];
  let total = 0;
  for (let index = 0; index < games; index++) {
    const game = new BotGame(createSetup({ mode: 'rush', seed: `${seed}-${index}` }));
    while (!game.world.read(Result)) {
      const { position } = game;
      const moves = candidatesOn(position.world);
      const worth = moves.map((move) => worthAtAGlance(position, move));
      game.play(moves[worth.indexOf(Math.max(...worth))]);
    }
    total += game.world.read(Score);
  }
  return Math.round(total / games);
}

const mapWeights = (change) =>
  Object.fromEntries(Object.keys(START).map((name) => [name, change(name)]));

let centre = START;
console.log('before', meanScore(centre, 'check', 1000));
for (let generation = 0; generation < GENERATIONS; generation++) {
  const spread = 0.55 - generation * 0.025;
  const elite = Array.from({ length: POPULATION }, () =>
    mapWeights((name) => centre[name] * Math.exp(spread * bell())),
  )
    .map((weights) => ({ weights, score: meanScore(weights, `fit${generation}`, GAMES) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, ELITE);
  centre = mapWeights((name) =>
    Number(
      Math.exp(
        elite.reduce((sum, { weights }) => sum + Math.log(weights[name]), 0) / ELITE,
      ).toPrecision(2),
    ),
  );
}
console.log('after', meanScore(centre, 'check', 1000), centre);
