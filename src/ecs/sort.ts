/**
 * Sorts in place, by insertion. The engine sorts many lists that are short and nearly in order, and
 * on those `Array.prototype.sort` spends most of its time setting up.
 */
export function sortNumbers(numbers: number[]): number[] {
  for (let next = 1; next < numbers.length; next++) {
    const number = numbers[next];
    let at = next;
    for (; at > 0 && numbers[at - 1] > number; at--) numbers[at] = numbers[at - 1];
    numbers[at] = number;
  }
  return numbers;
}
