import { closingQuote, FIELD_BYTES, MALFORMED, sawEscape, scanFields, tableEnd } from './json';

/** What the opening said, at this address: the time as a float, then five integers. */
const OPENING: i32 = 8;
const OPENING_FIELDS: i32 = 4;

// Texts as little-endian numbers, in two halves, since a JavaScript number cannot be this long
const LEVEL_KEY: u64 = ((<u64>0x226c6576) << 32) | 0x656c227b; // {"level"
const INFO: u64 = ((<u64>0x2c226f66) << 32) | 0x6e69223a; // :"info",
const ERROR: u64 = ((<u64>0x22726f72) << 32) | 0x7265223a; // :"error"
const TIME_KEY: u64 = ((<u64>0x223a2273) << 32) | 0x74222c22; // ","ts":"
const LOGGER_KEY: u64 = ((<u64>0x72656767) << 32) | 0x6f6c222c; // ,"logger
const MESSAGE_KEY: u64 = ((<u64>0x223a2267) << 32) | 0x736d222c; // ,"msg":"
const KEY_ENDING: u32 = 0x223a2272; // r":"
/** With the level and the key before the time, this much can be read unchecked. */
const SHORTEST_LINE: i32 = 52;

/**
 * Reads a line that opens as nearly all of zap's do: `{"level":"info","ts":"<UTC>","logger":"…","msg":"…",`, also with
 * `error` or without a logger. Its further fields go to the table. For any other line the result is negative.
 */
export function scanZap(base: i32, start: i32, stop: i32): i32 {
  const end = base + stop;
  let at = base + start;
  if (stop - start < SHORTEST_LINE || load<u64>(at) !== LEVEL_KEY) return MALFORMED;
  const isError = load<u64>(at, 8) === ERROR;
  if (!isError && load<u64>(at, 8) !== INFO) return MALFORMED;
  at += isError ? 15 : 14;
  if (load<u64>(at) !== TIME_KEY) return MALFORMED;
  at = readTime(at + 8, end);
  if (at < 0) return MALFORMED;

  let loggerStart = base;
  let loggerEnd = base;
  if (load<u64>(at) === LOGGER_KEY && load<u32>(at, 7) === KEY_ENDING) {
    loggerStart = at + 11;
    loggerEnd = closingQuote(loggerStart, end);
    if (loggerEnd <= loggerStart || sawEscape()) return MALFORMED;
    at = loggerEnd + 1;
  }
  if (load<u64>(at) !== MESSAGE_KEY) return MALFORMED;
  const messageEnd = closingQuote(at + 8, end);
  if (messageEnd < 0 || sawEscape() || messageEnd + 1 >= end || load<u8>(messageEnd, 1) !== 0x2c) return MALFORMED;

  store<i32>(OPENING, isError, 8);
  store<i32>(OPENING, loggerStart - base, 12);
  store<i32>(OPENING, loggerEnd - base, 16);
  store<i32>(OPENING, at + 8 - base, 20);
  store<i32>(OPENING, messageEnd - base, 24);
  return scanFields(base, messageEnd + 2, end, tableEnd - OPENING_FIELDS * FIELD_BYTES);
}

/** Reads `2026-07-21T08:45:19.591Z"`, with any fraction or none, and returns the position after it. */
function readTime(start: i32, end: i32): i32 {
  const separators = i8x16.eq(v128.load(start, 1), i8x16(0, 0, 0, 45, 0, 0, 45, 0, 0, 84, 0, 0, 58, 0, 0, 58));
  if (i8x16.bitmask(separators) !== 0b1001001001001000) return MALFORMED;
  const year = twoDigits(start) * 100 + twoDigits(start + 2);
  const month = twoDigits(start + 5);
  const day = twoDigits(start + 8);
  const hours = twoDigits(start + 11);
  const minutes = twoDigits(start + 14);
  const seconds = twoDigits(start + 17);
  const isDate = year >= 1000 && <u32>(month - 1) < 12 && <u32>(day - 1) < 31;
  if (!isDate || <u32>hours >= 24 || <u32>minutes >= 60 || <u32>seconds >= 60) return MALFORMED;

  let millis = ((hours * 60 + minutes) * 60 + seconds) * 1000;
  let at = start + 19;
  if (load<u8>(at) === 0x2e && digit(at + 1) < 10) {
    at++;
    for (let weight = 100; at < end && digit(at) < 10; at++, weight /= 10) millis += digit(at) * weight;
  }
  if (load<u16>(at) !== 0x225a) return MALFORMED; // Z"
  store<f64>(OPENING, <f64>daysSinceEpoch(year, month, day) * 86_400_000 + millis);
  return at + 2;
}

/** Counts in years that begin in March, which puts each leap day at a year's end. */
function daysSinceEpoch(year: u32, month: u32, day: u32): i32 {
  const years = month > 2 ? year : year - 1;
  const months = month > 2 ? month - 3 : month + 9;
  return years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + day - 719_469;
}

/** 10 or more for any other byte. */
function digit(at: i32): u32 {
  return <u32>load<u8>(at) - 0x30;
}

/** Negative unless both bytes are digits. */
function twoDigits(at: i32): i32 {
  return digit(at) < 10 && digit(at + 1) < 10 ? digit(at) * 10 + digit(at + 1) : -10_000;
}
