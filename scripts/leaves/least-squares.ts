/** What the weights at some places should add up to. */
export interface Sample {
  readonly terms: readonly number[];
  readonly value: number;
}

/** Each weight is drawn toward 0 as if by this many samples, which steadies those seldom seen. */
const RIDGE = 200;
const SWEEPS = 2000;

/** Finds the weights that fit the samples with the least squared error. */
export class LeastSquares {
  readonly #size: number;
  /** The normal equations. */
  readonly #products: Float64Array;
  readonly #targets: Float64Array;

  constructor(size: number) {
    this.#size = size;
    this.#products = new Float64Array(size * size);
    this.#targets = new Float64Array(size);
  }

  /** Adds samples that share an unknown offset, so that only how they differ counts. */
  add(group: readonly Sample[]): void {
    for (const one of group) {
      for (const other of group) {
        const share = Number(one === other) - 1 / group.length;
        for (const row of one.terms) {
          this.#targets[row]! += share * other.value;
          for (const column of other.terms) this.#products[row * this.#size + column]! += share;
        }
      }
    }
  }

  /** By Gauss–Seidel: each weight in turn is made the best for the others as they stand. */
  solve(): Float64Array {
    const size = this.#size;
    const weights = new Float64Array(size);
    for (let step = 0; step < SWEEPS * size; step++) {
      const row = step % size;
      let error = this.#targets[row]! - RIDGE * weights[row]!;
      for (let column = 0; column < size; column++)
        error -= this.#products[row * size + column]! * weights[column]!;
      weights[row]! += error / (this.#products[row * size + row]! + RIDGE);
    }
    return weights;
  }
}
