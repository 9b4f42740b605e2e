import { ok, type Result, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import { type Challenge, NOT_A_GAME, readChallenge } from '../../play/challenge-code.ts';
import { writeRecord } from '../../play/record.ts';
import { dailyDate } from '../../play/streaks.ts';
import { navigate } from '../app/navigation.ts';
import type { Opener } from '../app/opener.ts';
import { HOME } from '../app/route.ts';
import { screenIfEarly } from '../daily/early.tsx';
import { Button, LinkButton } from '../parts/button.tsx';
import { Interlude } from '../parts/interlude.tsx';
import { type HeldGame, rememberedGame, savedGame } from '../saving/held-game.ts';
import { openTable } from '../table/open-table.tsx';
import { think } from '../thinking/thinker.ts';
import { lexiconOf } from '../words/lexicons.ts';

const DOUBTS = {
  altered:
    'These are not the tiles that Tilewright would deal. The sender may have other words or another version, or the link was changed.',
  known: 'You have played these tiles before.',
};
const FALSE_DAILY = refuse('bad-link', 'The challenge claims to be a Daily, but has other tiles.');

/** `#/challenge/CODE` */
export const open: Opener = async ({ item = '' }, visit) => {
  const own = await rememberedGame(visit);
  if (own?.ok) return openTable(own.value, visit);

  const read = readChallenge(item);
  if (!read.ok) return read;
  const lexicon = await lexiconOf(read.value);
  if (!lexicon.ok) return lexicon;
  const vetting = await think(lexicon.value.unamended, (jobs) =>
    jobs.vetChallenge(writeRecord(read.value)),
  );
  if (!vetting.ok) return refuse('bad-link', `${NOT_A_GAME.message} ${vetting.message}`);

  const challenge = { ...read.value, deal: vetting.value.deal };
  if (vetting.value.kind === 'saved') {
    const saved = await openWithChallenge(vetting.value.id, challenge);
    return saved.ok ? openTable(saved.value, visit) : saved;
  }
  const { kind } = vetting.value;
  if (kind === 'fresh') {
    const early = screenIfEarly(challenge.options);
    return early ? ok(early) : openTable({ record: challenge }, visit);
  }
  if (dailyDate(challenge.options) !== undefined) return FALSE_DAILY;
  return ok(<Doubt challenge={challenge} reason={DOUBTS[kind]} />);
};

/** Opens the save `id`, which has the same tiles, with the challenge's `toBeat` and current figures. */
async function openWithChallenge(
  id: string,
  { deal, toBeat }: Challenge,
): Promise<Result<HeldGame>> {
  const saved = await savedGame(id);
  return saved.ok ? ok({ ...saved.value, record: { ...saved.value.record, deal, toBeat } }) : saved;
}

/** Offers a challenge whose score could not fairly stand beside the player's others. */
function Doubt({ challenge, reason }: { challenge: Challenge; reason: string }) {
  const record = writeRecord({ ...challenge, assisted: true });
  return (
    <Interlude title={`${counted(challenge.toBeat, 'point')} to beat`}>
      <p>{reason} You can play, but the game will count as helped, and set no personal best.</p>
      <div class="button-row">
        <LinkButton href={HOME}>Home</LinkButton>
        <Button look="primary" onClick={() => navigate(location.hash, { record }, 'replaceState')}>
          Play anyway
        </Button>
      </div>
    </Interlude>
  );
}
