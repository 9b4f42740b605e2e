import { expect, test } from 'vitest';
import { audit } from '../../stress/audit.ts';

const hike = { room: 'a', seat: 0, step: 0, id: 'hike', text: 'play HIKE', seq: 1 };
const draw = { room: 'a', seat: 1, step: 1, id: 'draw', text: 'draw', seq: 2 };
const elsewhere = { room: 'b', seat: 0, step: 0, id: 'tile', text: 'play TILE', seq: 1 };
const rival = { ...draw, id: 'rival', text: 'play AT' };

const opening = (room) => ({ room, seq: 0, move: null });
const stored = ({ room, seq, id, text }) => ({ room, seq, move: { id, text } });
const logOf = (...moves) => [opening('a'), ...moves.map(stored), opening('b'), stored(elsewhere)];

test('a repeat and a refused rival are no fault', () => {
  const answered = [hike, hike, draw, { ...rival, seq: null }, elsewhere];
  expect(audit(answered, logOf(hike, draw))).toEqual([]);
});

test.each([
  ['the last move lost', logOf(hike), ['Lost']],
  ['an earlier move lost', logOf(draw), ['Gap', 'Lost']],
  ['a move lost, and its place taken', logOf(hike, rival), ['Lost']],
  ['a whole room lost', [opening('b'), stored(elsewhere)], ['Lost', 'Lost']],
  ['a move stored twice', logOf(hike, draw, { ...draw, seq: 3 }), ['Duplicated']],
  ['a move altered', logOf({ ...hike, text: 'play HIKES' }, draw), ['Altered']],
])('%s is caught', (_, log, faults) => {
  const found = audit([hike, draw, elsewhere], log);
  expect(found.map((fault) => fault.split(':')[0])).toEqual(faults);
});

test('a move that was refused must not be stored', () => {
  expect(audit([hike, { ...draw, seq: null }], logOf(hike, draw))).toEqual([
    'Refused but stored: room a has "draw".',
  ]);
});

test('two moves for one step are caught, even if both are stored', () => {
  const second = { ...rival, seq: 3 };
  expect(audit([hike, draw, second], logOf(hike, draw, second))).toEqual([
    'Forked: two moves were acknowledged for step 1 of seat 1 in room a.',
  ]);
});
