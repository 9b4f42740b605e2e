import { RotateCcw } from 'lucide-preact';
import { writeRecord } from '../../play/record.ts';
import { isPlayable } from '../../play/replay.ts';
import { retryFrom } from '../../play/retry.ts';
import { navigate } from '../app/navigation.ts';
import { linkTo } from '../app/route.ts';
import { Button } from '../parts/button.tsx';
import type { Subject } from './game-review.ts';

interface RetryProps {
  readonly subject: Subject;
  /** The place, among the record's moves, of the first to be played afresh. */
  readonly index: number;
  readonly children: string;
}

/** A game cannot go on without its word list, so then there is no button. */
export function Retry({ subject: { played, lexicon }, index, children }: RetryProps) {
  if (lexicon === null || !isPlayable(played)) return null;
  const retry = () => navigate(linkTo('game'), { record: writeRecord(retryFrom(played, index)) });
  return (
    <Button icon={RotateCcw} onClick={retry}>
      {children}
    </Button>
  );
}
