import { TileSet, type TileSetData } from './tile-set.ts';

const STANDARD_BLANKS = 2;

/** `table` gives each letter as face, points × count, in alphabetical order. */
function fromTable(name: string, language: string, table: string): TileSet {
  const letters = [...table.matchAll(/(\S+) (\d+)×(\d+)/g)].map(([, face = '', points, count]) => ({
    face,
    points: Number(points),
    count: Number(count),
  }));
  return new TileSet({ name, language, letters, blanks: STANDARD_BLANKS });
}

/** The English tiles: 98 letters and the blanks. */
export const english = fromTable(
  'english',
  'en',
  `A 1×9  B 3×2  C 3×2  D 2×4  E 1×12  F 4×2  G 2×3  H 4×2  I 1×9  J 8×1  K 5×1  L 1×4  M 3×2
   N 1×6  O 1×8  P 3×2  Q 10×1  R 1×6  S 1×4  T 1×6  U 1×4  V 4×2  W 4×2  X 8×1  Y 4×2  Z 10×1`,
);

function allSets(): TileSet[] {
  return [
    english,
    fromTable(
      'french',
      'fr',
      `A 1×9  B 3×2  C 3×2  D 2×3  E 1×15  F 4×2  G 2×2  H 4×2  I 1×8  J 8×1  K 10×1  L 1×5  M 2×3
       N 1×6  O 1×6  P 3×2  Q 8×1  R 1×6  S 1×6  T 1×6  U 1×6  V 4×2  W 10×1  X 10×1  Y 10×1
       Z 10×1`,
    ),
    fromTable(
      'german',
      'de',
      `A 1×5  Ä 6×1  B 3×2  C 4×2  D 1×4  E 1×15  F 4×2  G 2×3  H 2×4  I 1×6  J 6×1  K 4×2  L 2×3
       M 3×4  N 1×9  O 2×3  Ö 8×1  P 4×1  Q 10×1  R 1×6  S 1×7  T 1×6  U 1×6  Ü 6×1  V 6×1  W 3×1
       X 8×1  Y 10×1  Z 3×1`,
    ),
    fromTable(
      'spanish',
      'es',
      `A 1×12  B 3×2  C 3×4  CH 5×1  D 2×5  E 1×12  F 4×1  G 2×2  H 4×2  I 1×6  J 8×1  L 1×4
       LL 8×1  M 3×2  N 1×5  Ñ 8×1  O 1×9  P 3×2  Q 5×1  R 1×5  RR 8×1  S 1×6  T 1×4  U 1×5  V 4×1
       X 8×1  Y 4×1  Z 10×1`,
    ),
    fromTable(
      'italian',
      'it',
      `A 1×14  B 5×3  C 2×6  D 5×3  E 1×11  F 5×3  G 8×2  H 8×2  I 1×12  J 0×0  K 0×0  L 3×5
       M 3×5  N 3×5  O 1×15  P 5×3  Q 10×1  R 2×6  S 2×6  T 2×6  U 3×5  V 5×3  W 0×0  X 0×0  Y 0×0
       Z 8×2`,
    ),
    fromTable(
      'dutch',
      'nl',
      `A 1×6  B 3×2  C 5×2  D 2×5  E 1×18  F 4×2  G 3×3  H 4×2  I 1×4  J 4×2  K 3×3  L 3×3  M 3×3
       N 1×10  O 1×6  P 3×2  Q 10×1  R 2×5  S 2×5  T 2×5  U 4×3  V 4×2  W 5×2  X 8×1  Y 8×1  Z 4×2`,
    ),
    fromTable(
      'swedish',
      'sv',
      `A 1×8  B 4×2  C 8×1  D 1×5  E 1×7  F 3×2  G 2×3  H 2×2  I 1×5  J 7×1  K 2×3  L 1×5  M 2×3
       N 1×6  O 2×5  P 4×2  Q 0×0  R 1×8  S 1×8  T 1×8  U 4×3  V 3×2  W 0×0  X 8×1  Y 7×1  Z 10×1
       Å 4×2  Ä 3×2  Ö 4×2`,
    ),
    fromTable(
      'polish',
      'pl',
      `A 1×9  Ą 5×1  B 3×2  C 2×3  Ć 6×1  D 2×3  E 1×7  Ę 5×1  F 5×1  G 3×2  H 3×2  I 1×8  J 3×2
       K 2×3  L 2×3  Ł 3×2  M 2×3  N 1×5  Ń 7×1  O 1×6  Ó 5×1  P 2×3  R 1×4  S 1×4  Ś 5×1  T 2×3
       U 3×2  W 1×4  Y 2×4  Z 1×5  Ź 9×1  Ż 5×1`,
    ),
  ];
}

function setsByName(): ReadonlyMap<string, TileSet> {
  return new Map(allSets().map((tileSet) => [tileSet.name, tileSet]));
}

/** The standard sets. The mark lets a bundle that needs only English drop them. */
export const tileSets = /* @__PURE__ */ setsByName();

/**
 * Returns `tileSet` without its blank-only letters. For a standard set this is the form that
 * version 1 of the stored formats has: Swedish without Q and W, Italian without J, K, W, X and Y.
 */
export function removeBlankOnlyLetters({ name, language, dealtLetters, blanks }: TileSet): TileSet {
  return new TileSet({ name, language, letters: dealtLetters, blanks });
}

/** Whether `tileSet` equals the standard set of its name, with or without its blank-only letters. */
export function isStandard(tileSet: TileSetData): boolean {
  const standard = tileSets.get(tileSet.name);
  if (!standard) return false;
  const json = JSON.stringify(tileSet);
  return [standard, removeBlankOnlyLetters(standard)].some((form) => JSON.stringify(form) === json);
}

/** Returns the standard set with its blank-only letters if `tileSet` is standard, else `tileSet`. */
export function getCurrentTileSet<T extends TileSetData>(tileSet: T): T | TileSet {
  return (isStandard(tileSet) ? tileSets.get(tileSet.name) : undefined) ?? tileSet;
}
