import { useId, useState } from 'preact/hooks';
import { type Refusal, refuse } from '../../core/result.ts';
import { ROOM_ID_LENGTH } from '../../rooms/requests.ts';
import { navigate } from '../app/navigation.ts';
import { Feedback } from '../parts/feedback.tsx';
import { UNCORRECTED } from '../words/word-input.tsx';
import { linkToRoom, readCode } from './code.ts';
import { OneLineForm } from './one-line-form.tsx';

const NOT_A_CODE = `A room’s code is ${ROOM_ID_LENGTH} letters and digits.`;

/** For someone who can see a room's code, and cannot follow its link. */
export function CodeForm({ tried = '' }: { tried?: string }) {
  const [typed, setTyped] = useState(tried);
  const [fault, setFault] = useState<Refusal | null>(null);
  const inputId = useId();
  const retype = (text: string) => {
    setTyped(text);
    setFault(null);
  };
  const join = () => {
    const id = readCode(typed);
    if (id === null) setFault(refuse('bad-link', NOT_A_CODE));
    else navigate(linkToRoom(id));
  };
  return (
    <div class="card">
      <OneLineForm action="Join" onSubmit={join}>
        <div class="typed-field">
          <label for={inputId}>Room code</label>
          <input
            id={inputId}
            type="text"
            {...UNCORRECTED}
            autocapitalize="characters"
            value={typed}
            onInput={({ currentTarget }) => retype(currentTarget.value)}
          />
        </div>
      </OneLineForm>
      <Feedback result={fault} />
    </div>
  );
}
