import { BookOpen, ChartLine, Settings } from 'lucide-preact';
import { ok } from '../../core/result.ts';
import type { Opener } from '../app/opener.ts';
import { DailyCard } from '../daily/card.tsx';
import { MENUS } from '../games/catalogue.ts';
import { LinkButton } from '../parts/button.tsx';
import { Title } from '../parts/title.tsx';
import { hasRooms } from '../rooms/presence.ts';
import { browserStorage } from '../saving/browser-storage.ts';
import { isStorageOfferDue } from '../saving/persistence.ts';
import type { ShelfList } from '../thinking/shelves.ts';
import { thinker } from '../thinking/thinker.ts';
import { type ChosenWords, readChoice } from '../words/choice.ts';
import { WordsInUse } from '../words/in-use.tsx';
import { Friends } from './friends.tsx';
import { ModeCard } from './mode-card.tsx';
import { StorageOffer } from './storage-offer.tsx';
import { Unfinished } from './unfinished.tsx';
import '../parts/page.css';
import './screen.css';

/** With storage turned off there is nothing to resume, and a game says so when it starts. */
const NOTHING: ShelfList = { games: [], faults: [] };

export const open: Opener = async (_, visit) => {
  const [unfinished, choice, hasStorageOffer] = await Promise.all([
    listUnfinished().catch(() => NOTHING),
    readChoice(),
    isStorageOfferDue(),
  ]);
  return ok(
    <Home
      unfinished={unfinished}
      choice={choice}
      hasStorageOffer={hasStorageOffer}
      stay={visit.signal}
    />,
  );
};

/** With nothing to list, the screen does not wait for the worker to start. */
async function listUnfinished(): Promise<ShelfList> {
  const ids = await browserStorage.ids('playing');
  return ids.length === 0 ? NOTHING : thinker.ask((jobs) => jobs.listShelf('playing'));
}

interface HomeProps {
  readonly unfinished: ShelfList;
  readonly choice: ChosenWords | undefined;
  readonly hasStorageOffer: boolean;
  readonly stay: AbortSignal;
}

function Home({ unfinished, choice, hasStorageOffer, stay }: HomeProps) {
  return (
    <main class="page home">
      <header class="home-header">
        <img src="./icon.svg" alt="" />
        <Title />
        <nav aria-label="More">
          <LinkButton look="icon" icon={ChartLine} href="#/stats">
            Statistics
          </LinkButton>
          <LinkButton look="icon" icon={BookOpen} href="#/words">
            Words
          </LinkButton>
          <LinkButton look="icon" icon={Settings} href="#/settings">
            Settings
          </LinkButton>
        </nav>
      </header>
      <DailyCard />
      {choice && <WordsInUse choice={choice} />}
      {hasRooms() && <Friends stay={stay} />}
      <Unfinished list={unfinished} />
      {hasStorageOffer && <StorageOffer />}
      {MENUS.map(({ title, blurb, modes }) => (
        <section key={title} class="section" aria-label={title}>
          <div class="game-heading">
            <h2>{title}</h2> <p class="soft">{blurb}</p>
          </div>
          <ul class="card-list">
            {modes.map((mode) => (
              <ModeCard key={mode.name} mode={mode} />
            ))}
          </ul>
        </section>
      ))}
    </main>
  );
}
