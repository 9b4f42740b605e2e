import { UsersRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CardFace } from '../parts/action-card.tsx';
import { FRIENDS_LINK, knownRoomIds } from '../rooms/presence.ts';

/** The way to a new room, and the rooms in play. Only someone who has been in one loads their code. */
export function Friends({ stay }: { stay: AbortSignal }) {
  const [cards, setCards] = useState<VNode[]>([]);
  // If their code does not load, there is no connection to play in them by either.
  useEffect(() => void roomCards(stay).then(setCards, () => {}), [stay]);
  return (
    <ul class="card-list" aria-label="Rooms">
      <li class="card action-card">
        <a href={FRIENDS_LINK}>
          <CardFace icon={UsersRound} name="Play with friends" blurb="Each on their own device" />
        </a>
      </li>
      {cards}
    </ul>
  );
}

async function roomCards(stay: AbortSignal): Promise<VNode[]> {
  if ((await knownRoomIds()).size === 0) return [];
  return (await import('../rooms/in-play.tsx')).cardsOfRooms(stay);
}
