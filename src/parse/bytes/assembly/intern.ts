let slots: i32 = 0;
let slotBits: i32 = 0;
let slotBytes: i32 = 0;

/** A slot holds a text's length and then the text, which must leave 20 of the slot's bytes free. */
export function setUpIntern(at: i32, bits: i32, bytes: i32): void {
  slots = at;
  slotBits = bits;
  slotBytes = bytes;
}

/** The number of the slot that holds this text; inverted, to a negative one, if the text has just been put there. */
export function intern(text: i32, length: i32): i32 {
  const head = length >= 8 ? load<u64>(text) : load<u64>(text) << (64 - 8 * length);
  const rest = length >= 8 ? load<u64>(text + length - 8) ^ rotl<u64>(load<u64>(text + (length >> 1) - 4), 23) : 0;
  const hash = (((head + length) * 0x1e3779b97f4a7d) ^ rest) * 0x15851f42d4c957;
  const slot = <i32>(hash >>> (64 - slotBits));
  const kept = slots + slot * slotBytes;
  if (load<i32>(kept) === length && areEqual(kept + 4, text, length)) return slot;
  store<i32>(kept, length);
  for (let at = 0; at < length; at += 16) v128.store(kept + at, v128.load(text + at), 4);
  return ~slot;
}

function areEqual(a: i32, b: i32, length: i32): bool {
  for (let at = 0; at < length; at += 16) {
    const differences = i8x16.bitmask(i8x16.ne(v128.load(a + at), v128.load(b + at)));
    if (differences !== 0) return at + ctz(differences) >= length;
  }
  return true;
}
