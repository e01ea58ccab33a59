import { type Resource, resource } from '../ecs/resource';
import type { TaffyKind } from './kinds';
import { numberAt, type Stream } from './random';
import type { GameWorld } from './world';

// Everything random in a game is read from these resources. A bot gets only imagined ones.

/** Each random thing has a stream of its own, so that none shifts another. */
export type StreamResource = Resource<Readonly<Stream> | null> & { readonly label: string };

/** `label` is hashed with the seed, so it is part of the file format. */
export const stream = (name: string, label: string, about: string): StreamResource => ({
  ...resource<Stream | null>(name, about, null),
  label,
});

export const ShuffleStream = stream('ShuffleStream', 'shuffle', 'The chance of reshuffles.');
export const BonusStream = stream('BonusStream', 'bonus', 'Which taffies the bonus picks.');

/** Where one column's new taffies come from: first its list, then its stream. */
export interface Refill {
  readonly listed: readonly TaffyKind[];
  readonly key: number;
}

export const Refills = resource<readonly Refill[] | null>(
  'Refills',
  'Where each column gets its new taffies.',
  null,
);
export const Refilled = resource<readonly number[]>(
  'Refilled',
  'How many taffies have entered each column.',
  [],
);

export const refillAt = ({ listed, key }: Refill, index: number, kinds: number): TaffyKind =>
  index < listed.length ? listed[index] : 1 + numberAt(key, index - listed.length, kinds);

export function readChance<Value>(world: GameWorld, source: Resource<Value | null>): Value {
  const value = world.read(source);
  if (value === null) throw new Error(`${source.name} is hidden from this world`);
  return value;
}

/** The next number of a stream, from 0 up to but not including `bound`. */
export function drawFrom(world: GameWorld, source: StreamResource, bound: number): number {
  const { key, drawn } = readChance(world, source);
  world.write(source, { key, drawn: drawn + 1 });
  return numberAt(key, drawn, bound);
}

/** Gives a world its chance, real or imagined. */
export function setChance(
  world: GameWorld,
  refills: readonly Refill[],
  keyOf: (label: string) => number,
): void {
  world.write(Refills, refills);
  world.write(
    Refilled,
    refills.map(() => 0),
  );
  for (const source of world.ruleset.streams) {
    world.write(source, { key: keyOf(source.label), drawn: 0 });
  }
}
