import type { TargetedMouseEvent } from 'preact';
import { navigate } from '../app/navigation.ts';
import { linkTo } from '../app/route.ts';
import type { Mode } from '../games/menu.ts';
import { CardFace } from '../parts/action-card.tsx';
import { OptionsButton } from './options-dialog.tsx';

/** One tap starts a new game. Its options wait behind a button of their own. */
export function ModeCard({ mode }: { mode: Mode }) {
  const { name, blurb, icon, path, preset, options, seating } = mode;
  const link = linkTo(path, preset);
  const start = (event: TargetedMouseEvent<HTMLElement>) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(link, { wantsNewGame: true });
  };
  const play = (chosen: object, players: string[] | undefined) =>
    navigate(linkTo(path, { ...chosen, players }), { wantsNewGame: true });
  return (
    <li class="card action-card">
      <a href={link} onClick={start}>
        <CardFace icon={icon} name={name} blurb={blurb} />
      </a>
      {(options.length > 0 || seating) && (
        <OptionsButton mode={mode} action="Play" onChoose={play} />
      )}
    </li>
  );
}
