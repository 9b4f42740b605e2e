import { capitalised } from '../../core/text.ts';
import { BUILT_IN_NAME } from '../../lexicon/lexicon.ts';
import { english } from '../../tiles/tile-sets.ts';
import { linkTo } from '../app/route.ts';
import type { ChosenWords } from './choice.ts';

/** A reminder that new games are not played with the usual words and tiles. */
export function WordsInUse({ choice: { list, tileSet } }: { choice: ChosenWords }) {
  const words = list === BUILT_IN_NAME ? 'built-in' : list;
  const tiles = tileSet.name === english.name ? '' : ` · ${capitalised(tileSet.name)} tiles`;
  return (
    <p class="soft words-in-use">
      Word list: <a href={linkTo('words')}>{words}</a>
      {tiles}
    </p>
  );
}
