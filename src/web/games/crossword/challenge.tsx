import { Gavel } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { FormedWord } from '../../../games/crossword/types.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Switch } from '../../parts/fields.tsx';
import type { CrosswordControls } from './controls.ts';

interface ChallengeProps {
  readonly controls: CrosswordControls;
  readonly look: 'plain' | 'quiet';
}

/** Challenges the last play. Where each good word has its price, it asks which words. */
export function Challenge({ controls, look }: ChallengeProps) {
  const { canMove, view, tileSet } = controls.table;
  const words = view.openPlay?.words ?? [];
  const [chosen, choose] = useState<readonly FormedWord[] | null>(null);
  const challenge = (named: readonly FormedWord[]) => {
    choose(null);
    controls.play({ kind: 'challenge', words: named.map(({ tiles }) => tiles) });
  };
  const isPriced = view.challenge === 'five-point' && words.length > 1;
  return (
    <>
      <Button
        look={look}
        icon={Gavel}
        isOff={!canMove}
        onClick={() => (isPriced ? choose([]) : challenge([]))}
      >
        Challenge
      </Button>
      {chosen && (
        <Dialog title="Challenge which words?" onClose={() => choose(null)}>
          <p class="soft">If they are all good, each gives its player five points.</p>
          <div>
            {words.map((word, index) => (
              <Switch
                key={index}
                label={tileSet.spell(word.tiles)}
                value={chosen.includes(word)}
                onChange={(isOn) =>
                  choose(words.filter((each) => (each === word ? isOn : chosen.includes(each))))
                }
              />
            ))}
          </div>
          <div class="button-row">
            <Button look="primary" isOff={chosen.length === 0} onClick={() => challenge(chosen)}>
              Challenge these
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
