import { Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { ok, type Refusal, type Result } from '../../../../core/result.ts';
import { navigate } from '../../../app/navigation.ts';
import { linkTo } from '../../../app/route.ts';
import { Button } from '../../../parts/button.tsx';
import { Confirm } from '../../../parts/confirm.tsx';
import { Feedback } from '../../../parts/feedback.tsx';
import { attempt } from '../../../saving/attempt.ts';
import { saves } from '../../../saving/browser-storage.ts';

/** Takes an imported game out of this browser, and goes back to where the others are listed. */
export function DeleteImport({ saveId }: { saveId: string }) {
  const [isAsking, ask] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const agree = async () => {
    const deleted = await attempt(deleteSave(saveId));
    if (deleted.ok) navigate(linkTo('analyse'), {}, 'replaceState');
    else setRefusal(deleted);
  };
  return (
    <>
      <Button icon={Trash2} onClick={() => ask(true)}>
        Delete
      </Button>
      {refusal && <Feedback result={refusal} />}
      {isAsking && (
        <Confirm
          question="Delete this imported game?"
          no="Keep it"
          yes="Delete"
          onYes={() => void agree()}
          onClose={() => ask(false)}
        >
          To see it again, you will need its file.
        </Confirm>
      )}
    </>
  );
}

async function deleteSave(id: string): Promise<Result<void>> {
  const saved = await saves.open(id);
  if (saved?.ok) await saved.value.slot.discard('finished');
  return ok(undefined);
}
