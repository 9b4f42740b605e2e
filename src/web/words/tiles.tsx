import { FileUp, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { sum } from '../../core/lists.ts';
import { ok, type Result } from '../../core/result.ts';
import { capitalised, counted } from '../../core/text.ts';
import { freeName } from '../../lexicon/list-names.ts';
import type { TileSetData } from '../../tiles/tile-set.ts';
import { Button } from '../parts/button.tsx';
import { Confirm } from '../parts/confirm.tsx';
import { Feedback } from '../parts/feedback.tsx';
import { Select } from '../parts/fields.tsx';
import { FileButton, stemOf } from '../parts/files.tsx';
import { Section } from '../parts/page.tsx';
import { StillTile } from '../parts/tile.tsx';
import type { Desk } from './desk.ts';
import type { Stock } from './stock.ts';

export function Tiles({ desk, stock }: { desk: Desk; stock: Stock }) {
  // Choosing a list may change the tiles, and then what was said of the last ones no longer holds.
  const [news, setNews] = useState<{ about?: string; result: Result<string[]> } | null>(null);
  const setResult = (result: Result<string[]>) => setNews({ about: desk.shownTiles?.name, result });
  const [isAsking, ask] = useState(false);
  const shown = desk.shownTiles ?? stock.chosen.tileSet;
  // A refusal for lack of a word list is stale once a list has been imported for these tiles.
  const isMissingList = news?.result.ok === false && news.result.code === 'bad-lexicon';
  const isFeedbackStale =
    news?.about !== shown.name || (isMissingList && stock.chosen.tileSet.name === shown.name);

  const choose = async (tileSet: TileSetData) => {
    desk.previewed.value = tileSet;
    const chosen = await desk.change((jobs) => jobs.chooseTiles(tileSet));
    if (desk.previewed.value !== tileSet) return;
    if (chosen.ok) desk.previewed.value = null;
    setResult(chosen.ok ? ok([`New games use the ${tileSet.name} tiles.`]) : chosen);
  };
  const read = async (file: File) => {
    const name = await desk.change((jobs) => jobs.importTileSet(file, freeName(stemOf(file), [])));
    const kept = name.ok && desk.stock.value?.tileSets.find((set) => set.name === name.value);
    if (kept) await choose(kept);
    else if (!name.ok) setResult({ ...name, message: `${file.name}: ${name.message}` });
  };
  const remove = async () => {
    const removed = await desk.change((jobs) => jobs.removeTileSet(shown.name));
    desk.previewed.value = null;
    setResult(removed.ok ? ok([`Removed ${shown.name}.`]) : removed);
  };

  return (
    <Section title="Tiles">
      <div class="tile-set-tools">
        <TileSetSelect
          label="Tile set"
          stock={stock}
          value={shown}
          onChange={(set) => void choose(set)}
        />
        <div class="button-row">
          <FileButton icon={FileUp} onPick={(file) => void read(file)}>
            Import a tile set
          </FileButton>
          {stock.importedTileSets.includes(shown.name) && (
            <Button icon={Trash2} onClick={() => ask(true)}>
              Remove
            </Button>
          )}
        </div>
      </div>
      <Feedback result={isFeedbackStale ? null : news.result} />
      <TileChart tileSet={shown} />
      {isAsking && (
        <Confirm
          question={`Remove ${shown.name}?`}
          no="Keep it"
          yes="Remove"
          onYes={() => void remove()}
          onClose={() => ask(false)}
        >
          Games and lists that have these tiles keep them.
        </Confirm>
      )}
    </Section>
  );
}

function TileChart({ tileSet: { letters, blanks } }: { tileSet: TileSetData }) {
  const blankOnlyFaces = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    letters.filter(({ count }) => count === 0).map(({ face }) => face),
  );
  return (
    <>
      <ul class="tile-chart" aria-label="Letters">
        {letters.map((kind) => (
          <li key={kind.face}>
            <span class="tile-holder">
              <StillTile kind={kind} />
            </span>
            <span aria-hidden="true">×{kind.count}</span>
            <span class="unseen">
              {kind.face}, {counted(kind.points, 'point')}, {counted(kind.count, 'tile')}
            </span>
          </li>
        ))}
      </ul>
      <p class="soft">
        {counted(sum(letters.map(({ count }) => count)), 'tile')}
        {blanks > 0 && ` and ${counted(blanks, 'blank')}`}
        {blanks > 0 && blankOnlyFaces !== '' && `. Only a blank can play ${blankOnlyFaces}.`}
      </p>
    </>
  );
}

interface TileSetSelectProps {
  readonly label: string;
  readonly stock: Stock;
  readonly value: TileSetData;
  readonly onChange: (tileSet: TileSetData) => void;
}

export function TileSetSelect({ label, stock: { tileSets }, value, onChange }: TileSetSelectProps) {
  return (
    <Select
      label={label}
      value={tileSets.find(({ name }) => name === value.name) ?? value}
      choices={tileSets.map((set) => [set, capitalised(set.name)])}
      onChange={onChange}
    />
  );
}
