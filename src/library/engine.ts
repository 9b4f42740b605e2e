// What the library exports on every platform: what docs/library.md describes, and the types that
// those take and give.

export {
  type Refusal,
  type RefusalCode,
  RefusalError,
  type Result,
  unwrap,
} from '../core/result.ts';
export { games, replayRecord } from '../games/catalogue.ts';
export {
  type AnalysedMove,
  analyseMove,
  bestMoves,
  type CrosswordReplay,
  type CrosswordTurn,
  crosswordTurns,
  isCrossword,
} from '../games/crossword/analysis.ts';
export {
  BLANK,
  type CrosswordBoard,
  type Placement,
  type RackTile,
} from '../games/crossword/board.ts';
export { type CrosswordPosition, readCgp, writeCgp } from '../games/crossword/cgp.ts';
export { crosswordGame } from '../games/crossword/game.ts';
export { isGcg } from '../games/crossword/gcg/lines.ts';
export type { ImportedGame } from '../games/crossword/gcg/read.ts';
export { writeGcg } from '../games/crossword/gcg/write.ts';
export { countPlays, listPlays } from '../games/crossword/generator/plays.ts';
export { positionOfView, viewOfPosition } from '../games/crossword/position-view.ts';
export { type PlayPreview, previewPlay } from '../games/crossword/preview.ts';
export type {
  CrosswordMove,
  CrosswordOptions,
  CrosswordTypes,
  CrosswordView,
} from '../games/crossword/types.ts';
export { duelGame } from '../games/duel/game.ts';
export { PlayerHand } from '../games/duel/player-hand.ts';
export type { DuelMove, DuelOptions } from '../games/duel/rules.ts';
export { ScoreJudge } from '../games/duel/score-judge.ts';
export type { DuelTypes } from '../games/duel/types.ts';
export type { DuelView } from '../games/duel/view.ts';
export { countWords, type FoundWord, findWords } from '../games/grid/finder.ts';
export { gridGame } from '../games/grid/game.ts';
export { type Cell, type Grid, type Path, readGrid, writeGrid } from '../games/grid/grid.ts';
export type { GridMode, GridOptions } from '../games/grid/modes.ts';
export { findPaths } from '../games/grid/paths.ts';
export { type Rank, rankOf, ranksOf } from '../games/grid/ranks.ts';
export type { GridMove } from '../games/grid/rules.ts';
export { chooseCell } from '../games/grid/selection.ts';
export {
  type PerfectGame,
  type PerfectOptions,
  solvePerfect,
} from '../games/grid/solver/perfect.ts';
export type { GridTypes } from '../games/grid/types.ts';
export type { GridView } from '../games/grid/view.ts';
export { Board } from '../games/strip/board.ts';
export { stripClassicGame } from '../games/strip/classic.ts';
export { type Arrangement, bestArrangement } from '../games/strip/classic-solver.ts';
export type {
  StripClassicMove,
  StripClassicOptions,
  StripClassicTypes,
  StripClassicView,
} from '../games/strip/classic-types.ts';
export { Hand } from '../games/strip/hand.ts';
export { Letter } from '../games/strip/letter.ts';
export { stripWordsGame } from '../games/strip/words.ts';
export type { StripWordsMove } from '../games/strip/words-rules.ts';
export { type StripSolution, solveStrip } from '../games/strip/words-solver.ts';
export type { StripWordsOptions, StripWordsTypes } from '../games/strip/words-types.ts';
export type { StripWordsView } from '../games/strip/words-view.ts';
export { findAnagrams, type Rack } from '../lexicon/anagrams.ts';
export type { Definition } from '../lexicon/definitions.ts';
export { Lexicon, type LexiconOptions } from '../lexicon/lexicon.ts';
export type { OwnWord } from '../lexicon/own-words.ts';
export { type RackSolution, readRack, solveRack } from '../lexicon/rack-solver.ts';
export type { WordList } from '../lexicon/word-list/builder.ts';
export type { WordListOptions } from '../lexicon/word-list/reader.ts';
export { describeReport, type WordListReport } from '../lexicon/word-list/report.ts';
export type { Bot, Game, GameTypes, Hint, Ruleset, Seat, Supplies } from '../play/game.ts';
export { type Match, type MatchResult, matchResult, playMatch, type Tally } from '../play/match.ts';
export { type GameRecord, readRecord, writeRecord } from '../play/record.ts';
export type { Replay } from '../play/replay.ts';
export { type Review, review } from '../play/review.ts';
export { Session, type StartOptions } from '../play/session.ts';
export { Random } from '../tiles/random.ts';
export { TileBag } from '../tiles/tile-bag.ts';
export type { Tile, TileSet, TileSetData } from '../tiles/tile-set.ts';
export { readTileSetFile } from '../tiles/tile-set-file.ts';
export { readTileSet } from '../tiles/tile-set-schema.ts';
export { english, tileSets } from '../tiles/tile-sets.ts';
export { readGcg } from './read-gcg.ts';
export { withBots } from './with-bots.ts';
