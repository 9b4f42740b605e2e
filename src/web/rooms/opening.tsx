import { type Signal, signal } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { ok, type Result } from '../../core/result.ts';
import { HUMAN } from '../../play/record.ts';
import type { AboutServer } from '../../rooms/answers.ts';
import type { Wish } from '../../rooms/requests.ts';
import type { Visit } from '../app/navigation.ts';
import type { Opener } from '../app/opener.ts';
import { OptionsButton } from '../home/options-dialog.tsx';
import { CardFace } from '../parts/action-card.tsx';
import { Feedback } from '../parts/feedback.tsx';
import { Switch } from '../parts/fields.tsx';
import { Notice } from '../parts/notice.tsx';
import { Page, Section } from '../parts/page.tsx';
import { CodeForm } from './code-form.tsx';
import { type Connection, freshToken } from './connection.ts';
import { KINDS, type RoomKind } from './kinds.ts';
import { noteRoom } from './known-rooms.ts';
import { lastName, NameField, takeName } from './name-field.tsx';
import { OfflineBanner } from './offline-banner.tsx';
import { type OwnList, ownList } from './own-list.ts';
import { connectFor } from './page-connection.ts';
import { goToRoom } from './room-client.ts';
import { useErrand } from './use-errand.ts';
import { WordsChoice } from './words-choice.tsx';
import './forms.css';

/** `#/friends` */
export const open: Opener = async (_, visit) => {
  const connection = connectFor(visit.signal);
  const about = signal<AboutServer | null>(null);
  void connection
    .ask({ kind: 'about' })
    .then((told) => (about.value = told.ok ? told.value : null));
  return ok(<Opening connection={connection} visit={visit} about={about} own={await ownList()} />);
};

interface OpeningProps {
  readonly connection: Connection;
  readonly visit: Visit;
  readonly about: Signal<AboutServer | null>;
  readonly own: OwnList | null;
}

function Opening({ connection, visit, about, own }: OpeningProps) {
  const [typed, setTyped] = useState(lastName);
  const [isPlaying, setPlaying] = useState(true);
  const [usesOwn, setUsesOwn] = useState(true);
  const [fault, setFault] = useState<Result<never> | null>(null);
  const nameInput = useRef<HTMLInputElement>(null);
  const errand = useErrand();

  const retype = (text: string) => {
    setTyped(text);
    setFault(null);
  };
  const openRoom = (kind: RoomKind, options?: object, players?: readonly string[]) => {
    const name = isPlaying && (players?.includes(HUMAN) ?? true) ? takeName(typed) : ok(null);
    setFault(name.ok ? null : name);
    // A dialog that is closing would take the focus back.
    if (!name.ok) return void setTimeout(() => nameInput.current?.focus());
    const wish: Wish = {
      game: kind.game,
      options: { ...options },
      players: players ? [...players] : 'race',
      list: usesOwn ? own?.list : undefined,
    };
    errand.start(() => host(connection, visit, wish, name.value));
  };

  return (
    <Page title="Play with friends">
      <OfflineBanner connection={connection} />
      <Section title="Join a room">
        <CodeForm />
      </Section>
      <Section title="Open a room">
        <div class="card host-form">
          {isPlaying ? (
            <NameField value={typed} onChange={retype} inputRef={nameInput} />
          ) : (
            <p class="soft">You will run the room and watch, with no seat.</p>
          )}
          <Feedback result={isPlaying ? fault : null} />
          <Switch label="I am playing too" value={isPlaying} onChange={setPlaying} />
          <WordsChoice about={about.value} own={own} usesOwn={usesOwn} onChange={setUsesOwn} />
        </div>
        <ul class="card-list" aria-busy={errand.isBusy}>
          {KINDS.map((kind) => (
            <li key={kind.name} class="card action-card">
              <button
                type="button"
                onClick={() => openRoom(kind, kind.preset, kind.seating?.usual)}
              >
                <CardFace icon={kind.icon} name={kind.name} blurb={kind.blurb} />
              </button>
              <OptionsButton
                mode={kind}
                action="Open the room"
                onChoose={(...chosen) => openRoom(kind, ...chosen)}
              />
            </li>
          ))}
        </ul>
      </Section>
      <Notice text={errand.refusal?.message ?? null} onDismiss={errand.dismiss} />
    </Page>
  );
}

/** Opens a room and goes there. With no name, the host takes no seat. */
async function host(connection: Connection, visit: Visit, wish: Wish, name: string | null) {
  const token = freshToken();
  const opened = await connection.ask({ kind: 'open', token, wish });
  if (!opened.ok) return opened;
  const { room } = opened.value;
  await noteRoom({ id: room, token }, { stage: 'playing' });
  // If this is refused, the lobby offers the seat again.
  if (name !== null) await connection.ask({ kind: 'sit', room, token, name });
  goToRoom(visit, room);
  return opened;
}
