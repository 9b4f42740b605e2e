import { ok, type Result, refuse } from '../../core/result.ts';
import { type GameRecord, readRecord } from '../../play/record.ts';
import type { SaveSlot } from '../../play/save-slot.ts';
import type { Visit } from '../app/navigation.ts';
import { saves } from './browser-storage.ts';

const NOT_SAVED = refuse('bad-link', 'That game is not saved in this browser.');

/** A game in hand, and the place where it is saved if it has one. */
export interface HeldGame {
  readonly record: GameRecord;
  readonly slot?: SaveSlot;
}

/** The game that a visit remembers, or null if it remembers none that is still there. */
export async function rememberedGame({ memory }: Visit): Promise<Result<HeldGame> | null> {
  const saved = await openSave(memory.saveId);
  if (memory.record === undefined) return saved;
  // It has gone further than its save, which it will bring up to date.
  const record = readRecord(memory.record);
  return record.ok
    ? ok({ record: record.value, slot: saved?.ok ? saved.value.slot : undefined })
    : record;
}

/** The game that a link names by its id. */
export async function savedGame(id: string | undefined): Promise<Result<HeldGame>> {
  return (await openSave(id)) ?? NOT_SAVED;
}

/** The personal best that a link names by its id. */
export async function savedBest(id = ''): Promise<Result<HeldGame>> {
  return (await saves.openBest(id).catch(() => null)) ?? NOT_SAVED;
}

async function openSave(id: string | undefined): Promise<Result<HeldGame> | null> {
  return id === undefined ? null : saves.open(id).catch(() => null);
}
