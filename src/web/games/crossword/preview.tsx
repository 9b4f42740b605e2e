import { counted } from '../../../core/text.ts';
import type { PlayPreview } from '../../../games/crossword/preview.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { Challenge } from './challenge.tsx';
import type { CrosswordControls } from './controls.ts';
import '../../parts/word-line.css';

/** The words that the pending tiles form and their score, or why they cannot lie so. */
export function Preview({ controls }: { controls: CrosswordControls }) {
  const { table, draft, inHand } = controls;
  const { openPlay } = table.view;
  const play = draft.value.laid.length > 0 ? controls.preview.value : null;
  const turn = openPlay?.endsGame ? 'That play ends the game, if it stands.' : table.prompt();
  const idle = inHand.value ? 'Now tap a square' : turn;
  return (
    <div class="play-preview">
      <p aria-live="polite" aria-atomic="true">
        {play?.ok ? (
          <FormedWords tileSet={table.tileSet} play={play.value} />
        ) : (
          <span class="soft">{play?.message ?? idle}</span>
        )}
      </p>
      {!play && table.canMove && openPlay?.endsGame === false && (
        <Challenge controls={controls} look="quiet" />
      )}
    </div>
  );
}

function FormedWords({ tileSet, play }: { tileSet: TileSet; play: PlayPreview }) {
  const words = play.words.map((word, index) =>
    play.unknownWords.includes(word) ? (
      <span key={index}>
        <s>{tileSet.spell(word.tiles)}</s>
        <span class="unseen"> (not a word)</span>{' '}
      </span>
    ) : (
      <span key={index}>{tileSet.spell(word.tiles)} </span>
    ),
  );
  return (
    <>
      <span class="formed-words">{words}</span>
      <span class="word-score" role="img" aria-label={counted(play.score, 'point')}>
        {play.score}
      </span>
    </>
  );
}
