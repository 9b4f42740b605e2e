import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../parts/button.tsx';
import type { Subject } from './game-review.ts';
import './screen.css';

type Visibility = Pick<Subject, 'showsOffensive'>;

/** Returns whether `item` is flagged and still hidden. A component that calls it subscribes to changes. */
export function isMasked(
  { showsOffensive }: Visibility,
  item?: { readonly offensive?: boolean },
): boolean {
  return item?.offensive === true && !showsOffensive.value;
}

/** Explains a mask, with a button that reveals every masked word of this review. */
export function MaskNotice({
  subject: { showsOffensive },
}: {
  readonly subject: Visibility;
}): VNode {
  return (
    <p class="aside mask-notice">
      This word may offend.{' '}
      <Button look="quiet" icon={Eye} onClick={() => (showsOffensive.value = true)}>
        Show it
      </Button>
    </p>
  );
}
