/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
  return item;
}

/** 0, 1, … `length - 1`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < length) numbers.push(numbers.length);
  return numbers;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** `items` less the first occurrence of each of `taken`, or null if one of those is missing. */
export function without<T>(items: readonly T[], taken: readonly T[]): T[] | null {
  const rest = [...items];
  for (const item of taken) {
    const index = rest.indexOf(item);
    if (index < 0) return null;
    rest.splice(index, 1);
  }
  return rest;
}

/** The item with the highest score, the first on a tie, or null if there are none. */
export function highest<T>(items: Iterable<T>, score: (item: T) => number): T | null {
  let best: T | null = null;
  let bestScore = -Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore > bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}
