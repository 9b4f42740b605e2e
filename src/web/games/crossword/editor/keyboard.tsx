// The rack, and the tiles and tools that set up a position without a keyboard.

import { Delete, Eraser, Square, Undo2 } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../../parts/button.tsx';
import { TileRow } from '../../../rack/tile-row.tsx';
import { isBare } from '../cursor.ts';
import { kindOf } from '../kinds.ts';
import { LetterDialog } from '../letter-dialog.tsx';
import type { Editor } from './editor.ts';
import { rackOf } from './edits.ts';

/** Its button sends the next letters here. A tap on a tile takes that off. */
export function EditorRack({ editor }: { editor: Editor }) {
  const setup = editor.setup.value;
  const rack = rackOf(setup);
  const pieces = useMemo(
    () => rack.map((tile) => ({ tile, kind: kindOf(editor.lexicon.tileSet, tile) })),
    [rack],
  );
  return (
    <div class="editor-rack">
      <button
        type="button"
        class="button"
        aria-pressed={!setup.cursor}
        onClick={editor.pointAtRack}
      >
        Rack
      </button>
      <div onClick={editor.pointAtRack}>
        <TileRow
          label="Rack tiles"
          pieces={pieces}
          whenEmpty="No tiles yet"
          onTap={(piece) => editor.takeOffRack(pieces.indexOf(piece))}
        />
      </div>
    </div>
  );
}

export function Keyboard({ editor }: { editor: Editor }) {
  const { tileSet } = editor.lexicon;
  const letters = useMemo(() => tileSet.letters.map((kind, tile) => ({ tile, kind })), [tileSet]);
  const setup = editor.setup.value;
  const isEmpty = isBare(setup.position.board) && rackOf(setup).length === 0;
  return (
    <div class="editor-keys">
      <TileRow label="Alphabet" pieces={letters} onTap={({ tile }) => editor.add(tile)} />
      <div class="tool-row">
        <Button icon={Square} isRepeatable onClick={editor.addBlank}>
          Blank
        </Button>
        <Button icon={Delete} isOff={isEmpty} isRepeatable onClick={editor.rubOut}>
          Delete
        </Button>
        <Button
          icon={Undo2}
          isOff={editor.past.value.length === 0}
          isRepeatable
          onClick={editor.undo}
        >
          Undo
        </Button>
        <Button icon={Eraser} isOff={isEmpty} onClick={editor.clear}>
          Clear
        </Button>
      </div>
      {editor.isAskingLetter.value && (
        <LetterDialog
          tileSet={tileSet}
          onChoose={(letter) => editor.add(letter, true)}
          onClose={() => (editor.isAskingLetter.value = false)}
        />
      )}
    </div>
  );
}
