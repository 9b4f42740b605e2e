import { Play, Trash2 } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { counted, localDate, scoreLine } from '../../core/text.ts';
import { dailyDate, isOwnDaily } from '../../play/streaks.ts';
import { linkTo } from '../app/route.ts';
import type { Dailies } from '../daily/history.ts';
import { CardFace } from '../parts/action-card.tsx';
import { Button } from '../parts/button.tsx';
import { Confirm } from '../parts/confirm.tsx';
import { timeAgo } from '../parts/dates.ts';
import { gameDetails, gameName } from '../parts/game-name.ts';
import { Notice } from '../parts/notice.tsx';
import { Section } from '../parts/page.tsx';
import { saves } from '../saving/browser-storage.ts';
import { seatNames, YOU } from '../table/seat-names.ts';
import type { ListedGame, ShelfList } from '../thinking/shelves.ts';
import { thinker } from '../thinking/thinker.ts';

const SHOWN_AT_FIRST = 3;
const NOT_DISCARDED = 'The browser’s storage would not give up that game.';

/**
 * The games to resume, the last played first. The game that a day's link opens is omitted: it is on
 * the Daily card or in the calendar, and cannot be discarded. Other games of that Daily are listed.
 */
export function Unfinished({ list }: { list: ShelfList }) {
  const [allGames, setGames] = useState(list.games);
  const days = useDays(list);
  const games = allGames.filter((game) => {
    if (!isOwnDaily(game)) return true;
    const day = days?.get(dailyDate(game.options) ?? '');
    return day !== undefined && day.saveId !== game.id;
  });
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const [trouble, setTrouble] = useState<string | null>(null);
  const discard = async ({ id }: ListedGame) => {
    const saved = await saves.open(id);
    if (saved?.ok) await saved.value.slot.discard();
    // The button that has the focus is about to go.
    document.querySelector('h1')?.focus({ preventScroll: true });
    setGames((all) => all.filter((game) => game.id !== id));
  };
  if (games.length === 0 && list.faults.length === 0) return null;
  return (
    <Section title="Resume">
      <ul class="card-list">
        {games.slice(0, most).map((game) => (
          <SavedCard
            key={game.id}
            game={game}
            onDiscard={() => void discard(game).catch(() => setTrouble(NOT_DISCARDED))}
          />
        ))}
      </ul>
      {games.length > most && (
        <Button look="quiet" onClick={() => setMost(Infinity)}>
          Show all {games.length}
        </Button>
      )}
      {list.faults.length > 0 && (
        <p class="soft">
          {counted(list.faults.length, 'saved game')} could not be read, and nothing has been
          changed. {list.faults[0]}
        </p>
      )}
      <Notice text={trouble} onDismiss={() => setTrouble(null)} />
    </Section>
  );
}

/** Loads the Dailies by date, if `list` has one. Undefined until then, or if storage fails. */
function useDays(list: ShelfList): Dailies['days'] | undefined {
  const [days, setDays] = useState<Dailies['days']>();
  useEffect(() => {
    if (!list.games.some(isOwnDaily)) return;
    thinker
      .ask((jobs) => jobs.listDailies(localDate(new Date())))
      .then(
        (dailies) => setDays(dailies.days),
        () => {},
      );
  }, [list]);
  return days;
}

function SavedCard({ game, onDiscard }: { game: ListedGame; onDiscard: () => void }) {
  const [isAsking, ask] = useState(false);
  const name = gameName(game);
  const remarks = [standingOf(game), ...gameDetails(game), timeAgo(game.at ?? '')];
  return (
    <li class="card action-card">
      <a href={linkTo(`game/${game.id}`)}>
        <CardFace icon={Play} name={name} blurb={remarks.join(' · ')} isLit />
      </a>
      <Button look="icon" icon={Trash2} onClick={() => ask(true)}>
        {`Discard ${name}`}
      </Button>
      {isAsking && (
        <Confirm
          question={`Discard this ${name} game?`}
          no="Keep it"
          yes="Discard"
          onYes={onDiscard}
          onClose={() => ask(false)}
        >
          It cannot be brought back.
        </Confirm>
      )}
    </li>
  );
}

function standingOf(game: ListedGame): string {
  const [score = 0, ...others] = game.scores;
  if (others.length === 0) return counted(score, 'point');
  const rivals = seatNames(game).filter((name) => name !== YOU);
  const against =
    rivals.length === 1 ? `against ${rivals.join()}` : `with ${game.scores.length} players`;
  return `${scoreLine(game.scores)} ${against}`;
}
