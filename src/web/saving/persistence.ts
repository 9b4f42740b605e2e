// A browser may clear a site's storage when the disk is short of room, unless it has agreed not to.

import * as v from 'valibot';
import { keep, recall } from './preferences.ts';

const OFFER_KEY = 'storage-offer';
const offerSchema = v.picklist(['pending', 'dismissed']);

let hasRequestedPersistence = false;

// Plain HTTP from another machine has no way to ask.
const manager = 'storage' in navigator ? navigator.storage : undefined;

/** Gives whether the browser agreed. Firefox asks the player, so wait until there is something to lose. */
export async function askToPersist(): Promise<boolean> {
  return (await manager?.persist().catch(() => false)) ?? false;
}

/** Null where there is no way to ask. */
export async function isPersistent(): Promise<boolean | null> {
  return (await manager?.persisted().catch(() => null)) ?? null;
}

/**
 * Call after storing user data, such as a move or a seat. Requests
 * persistence once per page load, and enables the home screen's offer in case it is denied.
 */
export function protectStorage(): void {
  if (hasRequestedPersistence) return;
  hasRequestedPersistence = true;
  if (getOfferState() === null) keep('localStorage', OFFER_KEY, 'pending');
  void askToPersist();
}

/** Whether to offer installation or a backup. A browser without the API counts as a denial. */
export async function isStorageOfferDue(): Promise<boolean> {
  return getOfferState() === 'pending' && !(await isPersistent());
}

export function dismissStorageOffer(): void {
  keep('localStorage', OFFER_KEY, 'dismissed');
}

function getOfferState() {
  return recall('localStorage', OFFER_KEY, offerSchema);
}
