// Saved games depend on every number made here. A change needs a new format version.

/** A named sequence of random numbers, and how far it has been read. */
export interface Stream {
  readonly key: number;
  drawn: number;
}

/** Spreads each bit of a 32-bit number over all the others. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) {
    hash = scramble(hash + text.charCodeAt(index) + 0x9e3779b9);
  }
  return hash;
}

export const openStream = (seed: string, name: string): Stream => ({
  key: hashText(`${name}/${seed}`),
  drawn: 0,
});

/** The number at `index` of a stream, from 0 up to but not including `bound`. */
export const numberAt = (key: number, index: number, bound: number): number =>
  scramble(scramble(key + Math.imul(index, 0x9e3779b9)) ^ key) % bound;

export const draw = (stream: Stream, bound: number): number =>
  numberAt(stream.key, stream.drawn++, bound);

export function shuffled<T>(items: readonly T[], stream: Stream): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = draw(stream, last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
