import { type FieldTable, KEY_ESCAPED, VALUE_BLOCK, VALUE_ESCAPED } from './fields.js';
import { intern } from './intern.js';

export function keyOf(bytes: Buffer, table: FieldTable, at: number): string {
  const key = intern(bytes, table[at] as number, table[at + 1] as number);
  return (table[at + 4] as number) & KEY_ESCAPED ? unescaped(key) : key;
}

export function textOf(bytes: Buffer, table: FieldTable, at: number): string {
  const text = intern(bytes, table[at + 2] as number, table[at + 3] as number);
  const flags = table[at + 4] as number;
  if (flags & VALUE_ESCAPED) return unescaped(text);
  return flags & VALUE_BLOCK ? text.replace(/^\t/gm, '') : text;
}

const ESCAPE = /\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|U(000[0-9a-fA-F]{5})|(.))/g;
const CONTROLS: ReadonlyMap<string, string> = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }),
);

/** Undoes JSON's escapes, and the further ones of Go's `%q`. */
export function unescaped(text: string): string {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text.replace(ESCAPE, (_, byte?: string, unit?: string, point?: string, letter = ''): string => {
      const hex = byte ?? unit ?? point;
      return hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (CONTROLS.get(letter) ?? letter);
    });
  }
}
