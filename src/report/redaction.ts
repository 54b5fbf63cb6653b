import { memoized, memoizedLast } from '../collections.js';
import { redact } from '../redact.js';

/** These hold only times, ids and names, and are most of a report's strings. */
const PLAIN_KEYS: ReadonlySet<string | number> = new Set([
  'at',
  'start',
  'end',
  'id',
  'ref',
  'input',
  'object',
  'field',
  'kind',
  'class',
  'controller',
  'result',
]);

/** Shorter texts are mostly states, reasons and messages, which recur. Longer ones are mostly lines, which do not. */
const RECURRING_LENGTH = 210;
const redactRecurring = memoized(2000, redact);

/** One line is often the evidence for several transitions in a row. */
const redactRepeated = memoizedLast(redact);

/** Redacts, in place, every string of a report or of any other output. */
export function redactDeep<Value extends object>(value: Value): Value {
  const holder = value as Record<string, unknown>;
  if (Array.isArray(value)) for (let index = 0; index < value.length; index++) redactAt(holder, index, value[index]);
  else for (const key in holder) redactAt(holder, key, holder[key]);
  return value;
}

function redactAt(holder: Record<string, unknown>, key: string | number, item: unknown): void {
  if (typeof item === 'object' && item !== null) redactDeep(item);
  else if (typeof item === 'string' && !PLAIN_KEYS.has(key)) {
    const hidden = item.length < RECURRING_LENGTH ? redactRecurring(item) : redactRepeated(item);
    if (hidden !== item) holder[key] = hidden;
  }
}
