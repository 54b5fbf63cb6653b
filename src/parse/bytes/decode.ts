import { unescaped } from './escapes.js';
import { type FieldTable, KEY_ESCAPED, VALUE_BLOCK, VALUE_ESCAPED } from './fields.js';
import { intern } from './intern.js';

export function keyOf(bytes: Buffer, table: FieldTable, at: number): string {
  const key = intern(bytes, table[at] as number, table[at + 1] as number);
  return (table[at + 4] as number) & KEY_ESCAPED ? unescaped(key) : key;
}

/** `shift` is how much later the field lies in `bytes` than the table says. */
export function textOf(bytes: Buffer, table: FieldTable, at: number, shift = 0): string {
  const text = intern(bytes, (table[at + 2] as number) + shift, (table[at + 3] as number) + shift);
  const flags = table[at + 4] as number;
  if (flags & VALUE_ESCAPED) return unescaped(text);
  return flags & VALUE_BLOCK ? text.replace(/^\t/gm, '') : text;
}
