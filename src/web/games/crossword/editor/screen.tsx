import { ClipboardPaste, FileUp } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ok, refuse } from '../../../../core/result.ts';
import { unknownWords } from '../../../../games/crossword/board-words.ts';
import { squareName } from '../../../../games/crossword/coordinates.ts';
import { placementOf } from '../../../../games/crossword/rules.ts';
import { formatLexiconNotice } from '../../../../play/lexicon-description.ts';
import type { Opener } from '../../../app/opener.ts';
import { linkTo } from '../../../app/route.ts';
import { Button } from '../../../parts/button.tsx';
import { MessageLine } from '../../../parts/message-line.tsx';
import { Page } from '../../../parts/page.tsx';
import { thinker } from '../../../thinking/thinker.ts';
import { loadWords, watchLexicon } from '../../../words/lexicons.ts';
import { createAnalysisLink } from '../analysis-link.ts';
import { Board } from '../board.tsx';
import { Bench } from '../review/bench.tsx';
import { useAddress, usePageKeys } from '../review/page-hooks.ts';
import { BestMoves, ShownMove } from './best-moves.tsx';
import { CgpDialog } from './cgp-dialog.tsx';
import { Editor } from './editor.ts';
import { EMPTY_POSITION, type Setup } from './edits.ts';
import { ImportDialog, ImportedGames } from './import-games.tsx';
import { EditorRack, Keyboard } from './keyboard.tsx';
import { loadLinkedPosition } from './position-loader.ts';
import '../../../review/screen.css';
import './screen.css';

const SHOWING = 'This move is only shown. Choose it again to hide it.';

/** `#/analyse`, or `#/analyse?cgp=POSITION`. */
export const open: Opener = async ({ query }, visit) => {
  const loaded = await loadLinkedPosition(query);
  if (!loaded.ok) {
    return query.cgp
      ? refuse(loaded.code, `Its position cannot be set up. ${loaded.message}`)
      : loaded;
  }
  const { lexicon, lexiconError } = loaded.value;
  const editor = new Editor(loaded.value);
  const words = { lexicon: lexicon.name, tileSet: lexicon.tileSet };
  watchLexicon(() => loadWords(words), editor.setLexicon, visit.signal);
  visit.signal.addEventListener('abort', () => thinker.cancel());
  return ok(<Screen editor={editor} isFromLink={Boolean(query.cgp)} lexiconError={lexiconError} />);
};

interface ScreenProps {
  readonly editor: Editor;
  /** If true, the address keeps the link's lexicon and tiles even when the board is cleared. */
  readonly isFromLink: boolean;
  readonly lexiconError: string | undefined;
}

function Screen({ editor, isFromLink, lexiconError }: ScreenProps) {
  const { lexicon } = editor;
  const setup = editor.setup.value;
  const { position, cursor } = setup;
  const shown = editor.shown.value;
  const message = editor.message.value;
  const unknown = useMemo(() => unknownWords(lexicon, position.board), [lexicon, position.board]);
  const isEmptyPosition = position === EMPTY_POSITION && !isFromLink;
  useAddress(
    isEmptyPosition
      ? linkTo('analyse')
      : createAnalysisLink(lexicon.tileSet, position, editor.lexiconName),
  );
  usePageKeys(editor.onKey);
  // The line may have scrolled away under the board.
  useEffect(() => {
    if (message) document.querySelector('.message-line')?.scrollIntoView({ block: 'nearest' });
  }, [message]);

  const board = (
    <Board
      tileSet={lexicon.tileSet}
      board={position.board}
      pending={placementOf(shown?.move)}
      cursor={shown ? undefined : cursor}
      isZoomed={false}
      onTap={editor.tapSquare}
      onPoint={editor.point}
    />
  );
  const bar = shown ? <ShownMove editor={editor} move={shown} /> : <EditorRack editor={editor} />;
  return (
    <Page title="Analyse">
      <Exchanges editor={editor} />
      <Bench board={board} bar={bar}>
        <div>
          <MessageLine message={message}>{shown ? SHOWING : promptFor(setup)}</MessageLine>
          <Keyboard editor={editor} />
        </div>
        {lexiconError === undefined ? (
          <>
            <small class="soft">{formatLexiconNotice(lexicon, editor.lexiconName)}</small>
            {unknown.length > 0 && (
              <p class="card review-warning">
                <b>Not in the word list:</b> {unknown.join(', ')}
              </p>
            )}
            <BestMoves editor={editor} />
          </>
        ) : (
          <p class="card review-warning">{lexiconError} Without one, there are no best moves.</p>
        )}
      </Bench>
      <ImportedGames />
    </Page>
  );
}

/** The ways for a position or a game to come from another program, or go to one. */
function Exchanges({ editor }: { editor: Editor }) {
  const [dialog, setDialog] = useState<'cgp' | 'import' | null>(null);
  const close = () => setDialog(null);
  return (
    <div class="editor-exchanges">
      <Button icon={ClipboardPaste} onClick={() => setDialog('cgp')}>
        CGP
      </Button>
      <Button icon={FileUp} onClick={() => setDialog('import')}>
        Import
      </Button>
      {dialog === 'cgp' && <CgpDialog editor={editor} onClose={close} />}
      {dialog === 'import' && <ImportDialog onClose={close} />}
    </div>
  );
}

function promptFor({ cursor }: Setup): string {
  if (!cursor) return 'Letters go on the rack. Tap a square to put them on the board.';
  const place = `${cursor.direction} from ${squareName(cursor.square)}`;
  return `Letters go ${place}. Tap it again to turn, or tap the rack.`;
}
