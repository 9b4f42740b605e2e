import { useState } from 'preact/hooks';
import { Feedback } from '../parts/feedback.tsx';
import { lastName, NameField, takeName } from './name-field.tsx';
import { OneLineForm } from './one-line-form.tsx';
import type { RoomClient } from './room-client.ts';
import { useErrand } from './use-errand.ts';

export function SitForm({ client, action }: { client: RoomClient; action: string }) {
  const [typed, setTyped] = useState(lastName);
  const errand = useErrand();
  const sit = async () => {
    const name = takeName(typed);
    return name.ok ? client.sit(name.value) : name;
  };
  return (
    <div>
      <OneLineForm action={action} isBusy={errand.isBusy} onSubmit={() => errand.start(sit)}>
        <NameField value={typed} onChange={setTyped} />
      </OneLineForm>
      <Feedback result={errand.refusal} />
    </div>
  );
}
