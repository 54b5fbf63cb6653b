import type { LogRecord, ObjectId } from '../parse/record.js';
import { subjectOf } from './controller-runtime/identity.js';
import { isEventLogger, loggedEvent } from './controller-runtime/index.js';
import { asObjectId } from './values.js';

// What it takes to show a line to a reader: which parts say something, and whom the line is about.

export interface Field {
  readonly key: string;
  readonly value: string;
}

const ENVELOPE: ReadonlySet<string> = new Set([
  'reconcileID',
  'controller',
  'controllerGroup',
  'controllerKind',
  'caller',
  'stacktrace',
  'errorVerbose',
  'replica-role',
]);

/** A line's fields, without those that the logger adds to every line. */
export function ownFields(record: LogRecord): Field[] {
  const fields: Field[] = [];
  for (let index = 0; index < record.fieldCount; index++) {
    const key = record.keyAt(index);
    if (!ENVELOPE.has(key)) fields.push({ key, value: record.textAt(index) });
  }
  return fields;
}

const REFERENCE_LENGTH = 700;

export function namesObject({ key, value }: Field, { namespace, name }: ObjectId): boolean {
  if (value.length > REFERENCE_LENGTH || value.includes('":{', 1)) return false;
  const named = asObjectId(key, value, namespace);
  return named?.name === name && (named.namespace === namespace || namespace === '');
}

const PLAIN_REFERENCE = /^\{"name": ?"([^"]*)", ?"namespace": ?"([^"]*)"\}$/;

/** A reference as `namespace/name`, and any other value as it is. */
export function shortValue(value: string): string {
  return value.replace(PLAIN_REFERENCE, '$2/$1');
}

const SUBJECT_KEYS: ReadonlySet<string> = new Set(['name', 'object', 'namespacedname']);

/** Whether a field only says again which object the line is about. */
export function repeatsSubject(field: Field, subject: ObjectId): boolean {
  const key = field.key.toLowerCase();
  if (key === 'namespace') return field.value === subject.namespace;
  if (key === 'kind') return field.value === subject.kind;
  return (SUBJECT_KEYS.has(key) || key === subject.kind.toLowerCase()) && namesObject(field, subject);
}

/** The object of a line that belongs to no reconcile: a logged Event, or one of Kueue's watch handlers. */
export function objectOutsideReconcile(record: LogRecord): ObjectId | undefined {
  if (isEventLogger(record.logger)) return loggedEvent(record)?.object;
  return asObjectId('Workload', record.first('workload')) ?? subjectOf(record, '');
}

const WRITE = /\b(?:creat|updat|patch|delet|remov|add)(?:e|ed|ing)?\b/i;
const NO_WRITE = /\b(?:no|not|already|skip\w*|fail\w*|error|being|will|likely|if)\b/i;

/** A guess from the wording, which is all that most controllers give of their writes. */
export function soundsLikeWrite(message: string): boolean {
  const opening = message.slice(0, 200);
  return WRITE.test(opening) && !NO_WRITE.test(opening);
}

/** controller-runtime's advice to the operator's authors, logged beside many a failed reconcile. */
export function isBoilerplate(message: string): boolean {
  return message.startsWith('Warning: Reconciler returned both a non-zero result and a non-nil error');
}
