import { isBegun } from '../../../play/record.ts';
import { navigate } from '../../app/navigation.ts';
import { linkTo } from '../../app/route.ts';
import type { LocalTable } from './table.ts';

/**
 * Leaves for a new game with the same players and options. A game that has begun stays saved, and
 * Back returns to it.
 */
export async function leaveForNewGame(table: LocalTable): Promise<void> {
  const isKept = isBegun(table.session.value.record);
  await (isKept ? table.keeper.settled : table.keeper.discard());
  const how = isKept ? 'pushState' : 'replaceState';
  if (table.keeper.isAtTable) navigate(table.newGameLink, { wantsNewGame: true }, how);
}

export function leaveForReview({ keeper: { memory } }: LocalTable): void {
  navigate(linkTo(memory.saveId === undefined ? 'review' : `review/${memory.saveId}`), memory);
}
