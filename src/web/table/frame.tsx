import type { ComponentChildren } from 'preact';
import { type GameParts, useFittings } from './fittings.ts';
import { Masthead, Score } from './masthead.tsx';
import { useFlight } from './use-flight.ts';
import './frame.css';

/** The screen of any game, around the parts that are its own. */
export function Frame(game: GameParts) {
  return useFittings().frame(game);
}

interface LayoutProps {
  readonly game: GameParts;
  /** Goes before the tab's name, for a player who is looking at another. */
  readonly news?: string;
  /** In the masthead, before a lone player's score. */
  readonly figure?: ComponentChildren;
  /** Below the masthead: how the players stand, and the time. */
  readonly standing: ComponentChildren;
  /** Hides the stage. */
  readonly cover?: ComponentChildren;
  /** Below the stage while the game goes on. */
  readonly actions: ComponentChildren;
  /** Takes the place of the prompt and the actions. */
  readonly result: ComponentChildren;
  /** Goes before the game's notes. */
  readonly side: ComponentChildren;
  /** Floats above the rest. */
  readonly children?: ComponentChildren;
}

/** Lays out a game's parts among those of its table. */
export function Layout({ game, cover, result, ...own }: LayoutProps) {
  const { table, title, subtitle } = game;
  const screen = useFlight(table);
  return (
    <main class={`game-screen ${game.class ?? ''}`} ref={screen}>
      <Masthead title={title} subtitle={subtitle} news={own.news}>
        {own.figure}
        {table.scores.length === 1 && <Score table={table} />}
      </Masthead>
      <div class="standing">{own.standing}</div>
      {game.overview}
      <div class="prompt">{!result && !cover && game.prompt}</div>
      <div class={`stage ${cover ? 'is-covered' : ''}`}>
        {game.children}
        {cover}
      </div>
      {result || <div class="actions">{own.actions}</div>}
      <div class="side">
        {own.side}
        {game.notes}
      </div>
      {own.children}
    </main>
  );
}
