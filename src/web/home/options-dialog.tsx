import { SlidersHorizontal } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { range } from '../../core/lists.ts';
import { capitalised } from '../../core/text.ts';
import { HUMAN } from '../../play/record.ts';
import { choiceOf, type Mode, type Seating } from '../games/menu.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { type Choices, Select } from '../parts/fields.tsx';
import { loadModeOptions, saveModeOptions } from '../settings/remembered.ts';

interface OptionsProps {
  readonly mode: Mode;
  /** What the dialog's own button says. */
  readonly action: string;
  readonly onChoose: (options: object, players: string[] | undefined) => void;
}

export function botChoices(bots: readonly string[]): Choices<string> {
  return bots.map((bot) => [bot, `${capitalised(bot)} bot`]);
}

/** The lesser button of a mode's card, behind which its seats and options wait. */
export function OptionsButton(props: OptionsProps) {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <Button look="icon" icon={SlidersHorizontal} onClick={() => setChoosing(true)}>
        {`${props.mode.name} options`}
      </Button>
      {isChoosing && <OptionsDialog {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** It opens on the choices that were last played with. */
function OptionsDialog({
  mode,
  action,
  onChoose,
  onClose,
}: OptionsProps & { onClose: () => void }) {
  const { seating } = mode;
  const [last] = useState(() => loadModeOptions(mode));
  const [changed, setChanged] = useState(last?.changed ?? {});
  const [seats, setSeats] = useState<readonly (string | undefined)[] | undefined>(
    last?.seats?.map((player) => player ?? undefined) ?? seating?.usual,
  );
  const play = () => {
    saveModeOptions(mode, { changed, seats });
    const players = seats?.filter((player) => player !== undefined);
    onClose();
    onChoose({ ...mode.preset, ...changed }, players);
  };

  const seatField = ({ fewest, bots }: Seating, seat: number) => {
    const choices: Choices<string | undefined> = [
      ...(seat < fewest ? [] : [[undefined, 'Nobody'] as const]),
      [HUMAN, 'A person'],
      ...botChoices(bots),
    ];
    const choose = (player: string | undefined) =>
      setSeats(Object.assign([], seats, { [seat]: player }));
    return (
      <Select
        key={seat}
        label={`Player ${seat + 1}`}
        choices={choices}
        value={seats?.[seat]}
        onChange={choose}
      />
    );
  };

  return (
    <Dialog title={`${mode.name} options`} onClose={onClose}>
      <div class="option-list">
        {seating && range(seating.most).map((seat) => seatField(seating, seat))}
        {mode.options.map((option) => (
          <Select
            key={option.name}
            label={option.label}
            choices={option.choices}
            value={choiceOf(option, changed[option.name] ?? option.usual)?.[0]}
            onChange={(value) => setChanged({ ...changed, [option.name]: value })}
          />
        ))}
      </div>
      <div class="button-row">
        <Button look="primary" onClick={play}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
