import { memoized } from '../collections.js';
import { OPERATORS } from './index.js';
import type { Message, Operator } from './operator.js';

export interface CatalogEntry {
  readonly message: Message;
  readonly operator: Operator;
  /** One bit per release of the operator that logs this message. */
  readonly releases: number;
}

export function releaseBits({ releases = [] }: Operator, versions: string): number {
  const all = 2 ** releases.length - 1;
  const [, from, open, to] = /^([\d.]+)(\+)?(?:-([\d.]+))?$/.exec(versions) ?? [];
  if (from === undefined) return all;
  const last = open ? releases.length - 1 : releases.indexOf(to ?? from);
  return (2 ** (last + 1) - 1) & ~(2 ** releases.indexOf(from) - 1);
}

const ENTRIES: readonly CatalogEntry[] = OPERATORS.flatMap((operator) =>
  operator.messages.map(
    (message): CatalogEntry => ({ message, operator, releases: releaseBits(operator, message.versions) }),
  ),
);

function matches({ message: { text } }: CatalogEntry, message: string): boolean {
  return typeof text === 'string' ? text === message : text.test(message);
}

/** Messages with names in them never repeat, so the memory of past answers starts over when it reaches this size. */
const REMEMBERED = 10_000;
const EXAMINED_LENGTH = 200;

function matching(message: string): readonly CatalogEntry[] {
  const opening = message.slice(0, EXAMINED_LENGTH);
  return ENTRIES.filter((entry): boolean => matches(entry, opening));
}

const remembered = memoized(REMEMBERED, matching);

/** Finds the decoders for a message, trying the patterns once per distinct message. */
export function entriesFor(message: string): readonly CatalogEntry[] {
  return message.length < 1000 ? remembered(message) : matching(message);
}
