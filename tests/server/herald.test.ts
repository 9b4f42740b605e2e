import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { Herald } from '../../src/server/rooms/herald.ts';

function newHerald() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const notices = [];
  return { notices, herald: new Herald((rooms) => notices.push(rooms)) };
}

test('rooms that change together share a notice, and a later change has its own', () => {
  const { notices, herald } = newHerald();
  for (const room of ['a', 'b', 'a']) herald.announce(room);
  vi.runAllTimers();
  herald.announce('a');
  vi.runAllTimers();
  expect(notices).toEqual([['a', 'b'], ['a']]);
});

test('a rush is told in full, in notices that PostgreSQL can carry', () => {
  const { notices, herald } = newHerald();
  const rooms = range(1001).map((room) => String(room).padStart(10, '0'));
  for (const room of rooms) herald.announce(room);
  vi.runAllTimers();
  expect(notices.flat()).toEqual(rooms);
  for (const notice of notices) expect(JSON.stringify(notice).length).toBeLessThan(7000);
});
