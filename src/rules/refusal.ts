/** Bad input. The message is one sentence for the player that names the cause and the place. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

const LONGEST_QUOTE = 40;

/** Foreign text made fit for a message: short, on one line, in quotes. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/** A refusal with `place` in front of its message; any other error as it is. */
export const placed = (place: string, error: unknown): unknown =>
  error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;

/** Runs `read`, and names `place` if it refuses. */
export function withPlace<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(place, error);
  }
}
