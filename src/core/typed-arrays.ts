/** The index of the lowest set bit. `bits` must not be zero. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** A copy of `array` with room for at least `length` items, or `array` itself if it has that. */
export function withRoom<T extends Int32Array | Uint8Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const SameKind = array.constructor as new (length: number) => T;
  const larger = new SameKind(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}
