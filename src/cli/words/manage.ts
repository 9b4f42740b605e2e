import { parse } from 'node:path';
import { ok, unwrap } from '../../core/result.ts';
import { counted, printable, quote } from '../../core/text.ts';
import { BUILT_IN_NAME } from '../../lexicon/lexicon.ts';
import { asListName, NAME_RULE, suggestListName } from '../../lexicon/list-names.ts';
import {
  DONE,
  GROUP_TITLES,
  groupOwnWords,
  isSpellable,
  judgeOwnWords,
  type Verdict,
} from '../../lexicon/own-words.ts';
import { describeReport, hasNames } from '../../lexicon/word-list/report.ts';
import { loadLexicon } from '../../library/load-in-node.ts';
import { loadTileSetCatalog } from '../../play/lexicon-resolution.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { english } from '../../tiles/tile-sets.ts';
import { fail } from '../failure.ts';
import { STANDARD_INPUT } from '../input-file.ts';
import { columns, type JsonFlag, say, toJson } from '../output.ts';
import { loadOwnWords, wordStore } from '../storage/own-words.ts';
import { chooseTileSet } from './choose.ts';
import { readListFile } from './list-file.ts';

const KEEPING_CAPITALS = 'To keep the words with capitals, add --keep-capitals --replace.';

export interface ImportFlags extends JsonFlag {
  readonly name?: string;
  readonly tiles?: string;
  readonly keepCapitals?: boolean;
  readonly replace?: boolean;
}

export async function importList(file: string, flags: ImportFlags): Promise<void> {
  if (file === STANDARD_INPUT && flags.name === undefined) fail('Name a piped list with --name.');
  const name =
    flags.name === undefined ? suggestListName(parse(file).name) : asListName(flags.name);
  if (name === null) fail(`${NAME_RULE} Choose one with --name.`);
  if (name === BUILT_IN_NAME)
    fail(`The built-in list is called ${name}. Choose another with --name.`);
  if (!flags.replace && (await wordStore.listNames()).includes(name)) {
    fail(`There is already a list called ${name}. Add --replace, or choose another with --name.`);
  }

  const options = {
    name,
    tileSet: await chooseTileSet(flags.tiles),
    keepCapitals: flags.keepCapitals,
  };
  const { lexicon, report } = await readListFile(file, options);
  await wordStore.keepList(lexicon);
  if (flags.json) say(toJson({ name, tiles: lexicon.tileSet.name, ...report }));
  else
    say(
      ...describeReport(report),
      ...(hasNames(report) ? [KEEPING_CAPITALS] : []),
      `Kept for the ${lexicon.tileSet.name} tiles${flags.tiles === undefined ? ' (--tiles chooses others)' : ''}.`,
      `Play it with: tilewright play grid --words ${name}`,
    );
}

export async function showLists({ json }: JsonFlag): Promise<void> {
  const lists = [];
  for (const name of [BUILT_IN_NAME, ...(await wordStore.listNames())])
    lists.push(await summarise(name));
  const own = await loadOwnWords();
  const groups = groupOwnWords(own, own.length > 0 ? await loadTileSetsInUse() : []);
  if (json) {
    say(...lists.map(toJson), ...(own.length > 0 ? [toJson(groups)] : []));
    return;
  }
  const rows = lists.map((list) =>
    'error' in list
      ? [list.name, list.error]
      : [
          list.name,
          counted(list.words, 'word'),
          `${list.tiles} tiles`,
          list.builtIn ? 'built in' : '',
        ],
  );
  say(...columns(rows.map((row) => row.map(printable))));
  for (const [group, title] of GROUP_TITLES) {
    if (groups[group].length > 0) say(printable(`${title}: ${groups[group].join(' ')}`));
  }
}

/** Returns the English tiles, the imported tile sets and those of the imported lists. */
async function loadTileSetsInUse(): Promise<TileSet[]> {
  return [english, ...(await loadTileSetCatalog(wordStore)).tileSets];
}

type Summary = { readonly name: string } & (
  | { readonly words: number; readonly tiles: string; readonly builtIn: boolean }
  | { readonly error: string }
);

async function summarise(name: string): Promise<Summary> {
  const builtIn = name === BUILT_IN_NAME;
  const list = builtIn ? ok(await loadLexicon()) : await wordStore.list(name);
  if (!list?.ok) return { name, error: list?.message ?? 'It has just been removed.' };
  return { name, words: list.value.size, tiles: list.value.tileSet.name, builtIn };
}

export async function removeList(text: string): Promise<void> {
  const name = asListName(text);
  if (name === BUILT_IN_NAME) fail('The built-in list cannot be removed.');
  if (name === null || !(await wordStore.listNames()).includes(name)) {
    fail(`There is no imported list called ${quote(text)}. See them with: tilewright words list`);
  }
  await wordStore.removeList(name);
  say(`Removed ${name}.`);
}

export async function judge(
  typed: readonly string[],
  verdict: Verdict,
  tiles?: string,
): Promise<void> {
  // A file that cannot be read is refused here, by its name.
  await loadOwnWords();
  const tileSet = await chooseTileSet(tiles);
  const tileSets = tileSet ? [tileSet] : await loadTileSetsInUse();
  unwrap(await wordStore.changeOwnWords((words) => judgeOwnWords(words, typed, verdict, tileSets)));
  say(
    `${DONE[verdict]} ${typed.join(', ').toUpperCase()}${verdict === 'allow' ? formatTileScope(typed, tileSets) : ''}.`,
  );
}

/** Returns a clause that names those of `tileSets` that cannot spell every one of `words`, if any. */
function formatTileScope(words: readonly string[], tileSets: readonly TileSet[]): string {
  const excluded = tileSets.filter(
    (tileSet) => !words.every((word) => isSpellable(word, [tileSet])),
  );
  const names = [...new Set(excluded.map(({ name }) => name))].join(' or ');
  const subject = words.length === 1 ? 'it' : 'them all';
  return names && `, but not with the ${names} tiles, which cannot spell ${subject}`;
}
