import { memoized } from '../collections.js';
import { redact } from '../redact.js';

/** These hold only times, ids and names, and are most of a report's strings. */
const PLAIN_KEYS: ReadonlySet<string> = new Set([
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

/** Redacts, in place, every string of a report or of any other output. */
export function redactDeep<Value extends object>(value: Value): Value {
  const holder = value as Record<string, unknown>;
  for (const key in holder) {
    const item = holder[key];
    if (typeof item === 'string' && !PLAIN_KEYS.has(key))
      holder[key] = item.length < RECURRING_LENGTH ? redactRecurring(item) : redact(item);
    else if (typeof item === 'object' && item !== null) redactDeep(item);
  }
  return value;
}
