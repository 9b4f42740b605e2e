import { FileDown } from 'lucide-preact';
import { crosswordTurns, isCrossword, stopsShort } from '../../../games/crossword/analysis.ts';
import { crosswordGame } from '../../../games/crossword/game.ts';
import { crosswordTranscript } from '../../../games/crossword/gcg/transcript.ts';
import { writeGcg } from '../../../games/crossword/gcg/write.ts';
import { Button } from '../../parts/button.tsx';
import { download } from '../../parts/files.tsx';
import { fileNameOf } from '../../review/file-name.ts';
import type { OwnReview, SharedParts, Subject } from '../../review/game-review.ts';
import type { Depth } from './review/analysed.ts';
import { DeleteImport } from './review/delete-import.tsx';
import { AboutGame, loadImportLexicon } from './review/imported.tsx';
import { TurnByTurn } from './review/turn-by-turn.tsx';

export const crosswordReview: OwnReview = { game: crosswordGame, tools, draw };

export const importReview: OwnReview = {
  game: crosswordTranscript,
  lexiconOf: loadImportLexicon,
  stopsShort,
  tools: importTools,
  draw: (subject, { result, warnings }) =>
    draw(subject, {
      warnings,
      result: (
        <>
          {result}
          <AboutGame subject={subject} />
        </>
      ),
    }),
};

function tools({ played }: Subject) {
  if (!isCrossword(played)) return null;
  return (
    <Button icon={FileDown} onClick={() => download(fileNameOf(played, 'gcg'), writeGcg(played))}>
      Save GCG
    </Button>
  );
}

function importTools(subject: Subject) {
  const { saved } = subject.played.record;
  return (
    <>
      {tools(subject)}
      {saved && <DeleteImport saveId={saved.id} />}
    </>
  );
}

function draw(subject: Subject, shared: SharedParts) {
  const all = isCrossword(subject.played) ? crosswordTurns(subject.played) : [];
  if (all.length === 0) {
    return (
      <>
        {shared.result}
        {shared.warnings}
        <p class="soft">No move was made.</p>
      </>
    );
  }
  const ask = (depth: Depth) => subject.ask((jobs, record) => jobs.analyseCrossword(record, depth));
  const answers = { ranked: ask('ranked'), judged: ask('judged') };
  return <TurnByTurn subject={subject} turns={all} answers={answers} shared={shared} />;
}
