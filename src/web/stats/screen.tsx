import { ChartLine } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { ok, unwrap } from '../../core/result.ts';
import { withCommas } from '../../core/text.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Opener } from '../app/opener.ts';
import { linkTo } from '../app/route.ts';
import { LinkButton } from '../parts/button.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Figures, Row, Unread } from '../parts/rows.tsx';
import { Word } from '../parts/word.tsx';
import { savedGame } from '../saving/held-game.ts';
import { thinker } from '../thinking/thinker.ts';
import { lexiconOf } from '../words/lexicons.ts';
import { GameList } from './game-list.tsx';
import type { BestWord, Rivalry, Statistics } from './gather.ts';
import { Plot } from './plot.tsx';
import './screen.css';

/** `#/stats` */
export const open: Opener = (_, visit) => {
  // Whatever comes next should not wait behind a long history.
  visit.signal.addEventListener('abort', () => thinker.cancel());
  return ok(<Screen />);
};

function Screen() {
  /** Undefined until they have been read, and null if they cannot be. */
  const [statistics, setStatistics] = useState<Statistics | null>();
  useEffect(() => {
    thinker.ask((jobs) => jobs.statistics()).then(setStatistics, () => setStatistics(null));
  }, []);
  return (
    <Page title="Statistics">
      {statistics && (statistics.history.length > 0 ? <Sections {...statistics} /> : <Empty />)}
      {statistics === undefined ? (
        <p class="soft stats-wait">Adding up your games…</p>
      ) : (
        <Unread count={statistics?.unreadable ?? null} />
      )}
    </Page>
  );
}

function Empty() {
  return (
    <div class="card stats-empty">
      <ChartLine />
      <h2>Nothing to count yet</h2>
      <p class="soft">Finish a game, and your bests, best words and progress will gather here.</p>
      <LinkButton look="primary" href={linkTo('grid', { mode: 'daily' })}>
        Play today’s Daily
      </LinkButton>
    </div>
  );
}

function Sections({ history, bests, wins, rivalries, words, trends }: Statistics) {
  return (
    <>
      <Figures
        figures={[
          ['Played', history.length],
          ['Best word', words[0]?.score],
          ['Wins', wins],
        ]}
      />
      {history.some(({ assisted }) => assisted) && (
        <p class="soft">
          A game with help is in the history, but counts towards no best, win or plot.
        </p>
      )}
      {trends.length > 0 && (
        <Section title="Share of par">
          <Plot trends={trends} />
        </Section>
      )}
      <div class="columns">
        {bests.length + rivalries.length + words.length > 0 && (
          <div class="stats-stack">
            {bests.length > 0 && (
              <Section title="Personal bests">
                <GameList games={bests} shelf="best" />
              </Section>
            )}
            {words.length > 0 && <BestWords words={words} />}
            <Rivalries
              title="Wins against friends"
              rivalries={rivalries.filter(({ isBot }) => !isBot)}
            />
            <Rivalries
              title="Wins against bots"
              rivalries={rivalries.filter(({ isBot }) => isBot)}
            />
          </div>
        )}
        <Section title="History">
          <GameList games={history} />
        </Section>
      </div>
    </>
  );
}

function BestWords({ words }: Pick<Statistics, 'words'>) {
  return (
    <Section title="Best words">
      <ol class="word-list">
        {words.map((word) => (
          <WordItem key={word.word} {...word} />
        ))}
      </ol>
    </Section>
  );
}

/** A word whose list has gone from this browser is shown without its definition. */
function WordItem({ word, score, saveId }: BestWord) {
  const [lexicon, setLexicon] = useState<Lexicon>();
  useEffect(() => {
    savedGame(saveId)
      .then((held) => lexiconOf(unwrap(held).record))
      .then(unwrap)
      .then(setLexicon, () => {});
  }, [saveId]);
  const points = <b>{withCommas(score)}</b>;
  return (
    <li>
      {lexicon ? (
        <Word word={word} lexicon={lexicon}>
          {points}
        </Word>
      ) : (
        <span class="word-chip">
          {word} {points}
        </span>
      )}
    </li>
  );
}

function Rivalries({ title, rivalries }: Pick<Statistics, 'rivalries'> & { title: string }) {
  if (rivalries.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="card rows">
        {rivalries.map((rivalry) => (
          <RivalryRow key={rivalry.game + rivalry.rival} {...rivalry} />
        ))}
      </ul>
    </Section>
  );
}

function RivalryRow({ rival, game, won, tied, lost }: Rivalry) {
  return (
    <Row name={rival} remarks={tied > 0 ? [game, `${withCommas(tied)} tied`] : [game]}>
      {withCommas(won)} of {withCommas(won + tied + lost)}
    </Row>
  );
}
