import { hideNamedValues } from './redaction/named-values.js';
import { hideKnownShapes } from './redaction/shapes.js';

/** Replaces passwords, tokens and keys with `[redacted]`. Time is linear in the text's length. */
export function redact(text: string): string {
  return hideNamedValues(hideKnownShapes(text));
}
