import { bytesOf } from '../../../core/data-folder.ts';
import { gameText } from '../../../core/decode.ts';
import { highest } from '../../../core/lists.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import {
  EMPTY_CATALOG,
  findTileSet,
  type TileSetCatalog,
} from '../../../lexicon/declared-names.ts';
import { BUILT_IN_NAME } from '../../../lexicon/lexicon.ts';
import {
  type GameRecord,
  HUMAN,
  MAX_METADATA_BYTES,
  MAX_NAME_LENGTH,
  MAX_RECORD_BYTES,
  RECORD,
  writeRecord,
} from '../../../play/record.ts';
import { type Replay, replay } from '../../../play/replay.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { english, tileSets } from '../../../tiles/tile-sets.ts';
import { getKnownTiles } from './events.ts';
import { type GcgFile, type GcgPlayer, refuseLine, splitGcg } from './lines.ts';
import { getGcgNames, SPLIT_ENDING_PRAGMA, validateRulePragmas } from './pragmas.ts';
import { Transcriber } from './transcriber.ts';
import { crosswordTranscript, type TranscriptTypes } from './transcript.ts';

/** A game read from GCG, and anything doubtful in its file. */
export interface ImportedGame {
  /** It can be saved and reviewed like any finished game. */
  readonly played: Replay<TranscriptTypes>;
  /** What the file got wrong without being broken, each with its line's number. */
  readonly warnings: readonly string[];
}

/** So many warnings are an annotator's slips, and no sign of another tile set. */
const FEW_SLIPS = 3;
/** An imported tile set replaces a declared one that is missing only up to this many warnings per event. */
const MAX_WARNING_RATE = 0.1;

const TOO_WORDY = refuse(
  'over-limit',
  'With its notes, the game is over the 1 MB that can be saved.',
);

/**
 * Reads a game in any encoding. Unless `tiles` is given, the file's pragmas or scores select the
 * tile set, among the built-in ones and those in `catalog`.
 */
export function readGcg(
  given: Uint8Array | string,
  tiles?: TileSet,
  catalog: TileSetCatalog = EMPTY_CATALOG,
): Result<ImportedGame> {
  if (given.length > MAX_RECORD_BYTES)
    return refuse('over-limit', 'A GCG file may be at most 1 MB.');
  const text = gameText(given, tiles?.alphabet);
  const file = text.ok ? splitGcg(text.value) : text;
  if (!file.ok) return file;
  const read =
    validateRulePragmas(file.value) ??
    (tiles ? transcribe(file.value, tiles) : transcribeOnBestTiles(file.value, catalog));
  if (!read.ok) return read;

  const record = recordOf(file.value, read.value);
  if (bytesOf(writeRecord(record)).length > MAX_RECORD_BYTES - MAX_METADATA_BYTES) return TOO_WORDY;
  const played = replay(crosswordTranscript, record);
  const cut = file.value.players
    .filter((player) => nameOf(player) !== fullName(player))
    .map(({ line }) => `Line ${line}: The name is cut to ${MAX_NAME_LENGTH} characters.`);
  return played.ok
    ? ok({ played: played.value, warnings: [...cut, ...read.value.warnings] })
    : played;
}

function fullName({ name, nick }: GcgPlayer): string {
  return name || nick;
}

function nameOf(player: GcgPlayer): string {
  return Array.from(fullName(player)).slice(0, MAX_NAME_LENGTH).join('').trimEnd();
}

function faults(read: Result<Transcriber>): number {
  return read.ok ? read.value.warnings.length : Infinity;
}

function transcribeOnBestTiles(file: GcgFile, catalog: TileSetCatalog): Result<Transcriber> {
  const names = getGcgNames(file);
  const declared = findTileSet(names, catalog);
  const importedSets = catalog.tileSets.filter(({ name }) => !tileSets.has(name));
  if (!declared.ok) {
    // The declared set may have been imported under another name.
    const best = transcribeOnBestOf(file, importedSets);
    const isMatch = best && faults(best) <= file.events.length * MAX_WARNING_RATE;
    return isMatch ? best : refuseLine(names.line, `${declared.message} Give its file.`);
  }
  // Programs write their default English lexicon for games in any language.
  const tileSet = declared.value ?? english;
  const isUndecided = tileSet.name === english.name && names.tileSetName === undefined;
  const read = isUndecided ? transcribeByFit(file) : transcribe(file, tileSet);
  if (faults(read) === 0) return read;
  const alternative = transcribeOnBestOf(file, isUndecided ? catalog.tileSets : importedSets);
  return alternative && faults(alternative) < faults(read) ? alternative : read;
}

/** Returns the reading with the fewest warnings, or null if no candidate can read `file`. */
function transcribeOnBestOf(
  file: GcgFile,
  candidates: readonly TileSet[],
): Result<Transcriber> | null {
  const readings = candidates.map((tileSet) => transcribe(file, tileSet));
  return highest(readings, (read) => -faults(read));
}

/** Files in other languages often name no tile set, but their scores give it away. */
function transcribeByFit(file: GcgFile): Result<Transcriber> {
  const usual = transcribe(file, english);
  if (faults(usual) <= FEW_SLIPS) return usual;
  const best = transcribeOnBestOf(file, [...tileSets.values()]);
  // A file that is broken in English must be flawless in other tiles to be taken for those.
  const allowed = usual.ok ? faults(usual) / 2 : 0;
  return best && faults(best) <= allowed ? best : usual;
}

function transcribe({ players, events, pragmas }: GcgFile, tileSet: TileSet): Result<Transcriber> {
  const transcriber = new Transcriber(tileSet, players.length, pragmas.has(SPLIT_ENDING_PRAGMA));
  for (const event of events) {
    const refusal = transcriber.addEvent(event);
    if (refusal) return refuseLine(event.line, refusal.message);
  }
  for (const seat of players.keys()) {
    const rack = pragmas.get(`rack${seat + 1}`);
    if (!rack || rack.line < (events.at(-1)?.line ?? 0)) continue;
    const refusal = transcriber.setRack(seat, getKnownTiles(rack.text.replaceAll(' ', '')));
    if (refusal) return refuseLine(rack.line, refusal.message);
  }
  return ok(transcriber);
}

function recordOf(file: GcgFile, { tileSet, entries }: Transcriber): GameRecord {
  const { players, pragmas, description } = file;
  const usualList = tileSet.isEnglish ? BUILT_IN_NAME : tileSet.name;
  return {
    ...RECORD.stamp,
    game: crosswordTranscript.id,
    options: {},
    players: players.map(() => HUMAN),
    names: players.map(nameOf),
    tileSet,
    lexicon: pragmas.get('lexicon')?.text || usualList,
    seed: '',
    deal: { title: pragmas.get('title')?.text ?? '', description: description.join('\n') },
    moves: [...entries, { ruling: 'end' }],
    clocks: players.map(() => 0),
    assisted: false,
  };
}
