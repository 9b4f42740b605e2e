import { type Lexicon, LexiconBuilder } from '../../../lexicon/lexicon.ts';
import { forEachWord } from '../../../lexicon/word-graph.ts';

const made = new WeakMap<Lexicon, Lexicon>();

/** A lexicon's familiar words alone. A play found in it forms no other, along the play or across. */
export function familiarWords(lexicon: Lexicon): Lexicon {
  const familiar = made.get(lexicon) ?? keepFamiliar(lexicon);
  made.set(lexicon, familiar);
  return familiar;
}

function keepFamiliar(lexicon: Lexicon): Lexicon {
  const builder = new LexiconBuilder();
  let isAll = true;
  for (let number = 0; isAll && number < lexicon.size; number++)
    isAll = lexicon.familiar.has(number);
  if (isAll) return lexicon;
  forEachWord(lexicon.graph, (word, number) => {
    if (lexicon.familiar.has(number)) builder.add(word, true);
  });
  return builder.build(lexicon.name, lexicon.tileSet);
}
