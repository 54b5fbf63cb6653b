import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findLines } from '../../src/input/lines.js';
import { keyOf, textOf } from '../../src/parse/bytes/decode.js';
import { FIELD_SIZE } from '../../src/parse/bytes/fields.js';
import { PlainJsonScanner } from '../../src/parse/bytes/json-scanner.js';
import { SimdJsonScanner } from '../../src/parse/bytes/simd-scanner.js';
import { parseTimestamp, stamp } from '../../src/parse/bytes/timestamp.js';
import { rayops, recording } from '../support/cli.js';

const settings = { seed: 12, numRuns: Number(process.env.RAYOPS_FUZZ_RUNS ?? 1000) };
const plain = new PlainJsonScanner();
const simd = new SimdJsonScanner(readFileSync(new URL('../../dist/scanner.wasm', import.meta.url)));

const word = fc.string({ unit: fc.constantFrom('a', '.', ' ', 'é', '}', 'sixteen letters!'), minLength: 1 });
const time = fc
  .tuple(
    fc.date({ min: new Date('1000-01-01'), max: new Date('9999-12-31'), noInvalidDate: true }),
    fc.stringMatching(/^(\.\d{1,9})?$/),
  )
  .map(([date, fraction]) => `${date.toISOString().slice(0, 19)}${fraction}Z`);
const usualLine = fc
  .tuple(fc.constantFrom('info', 'error'), time, fc.option(word, { nil: undefined }), word, fc.jsonValue())
  .map(([level, ts, logger, msg, value]) => JSON.stringify({ level, ts, logger, msg, value }));

function theShortWay(bytes, stop) {
  const end = simd.scanZap(bytes, 0, stop);
  if (end < 0) return undefined;
  const [isError, loggerStart, loggerEnd, messageStart, messageEnd] = simd.opening.parts;
  const opening = [
    ['level', isError ? 'error' : 'info'],
    ['ts', simd.opening.time[0]],
    ...(loggerStart === loggerEnd ? [] : [['logger', bytes.toString('utf8', loggerStart, loggerEnd)]]),
    ['msg', bytes.toString('utf8', messageStart, messageEnd)],
  ];
  return { end, fields: [...opening, ...fieldsOf(simd, bytes)] };
}

function theLongWay(bytes, stop) {
  const end = plain.scan(bytes, 0, stop);
  const fields = fieldsOf(plain, bytes);
  if (parseTimestamp(bytes, plain.table[FIELD_SIZE + 2], plain.table[FIELD_SIZE + 3])) fields[1][1] = stamp.time;
  return { end, fields };
}

function fieldsOf({ table, used }, bytes) {
  return Array.from({ length: used / FIELD_SIZE }, (_, index) => [
    keyOf(bytes, table, index * FIELD_SIZE),
    textOf(bytes, table, index * FIELD_SIZE),
  ]);
}

it("reads zap's usual opening as the general scanner does", () => {
  fc.assert(
    fc.property(usualLine, (line) => {
      const bytes = Buffer.from(line);
      expect(theShortWay(bytes, bytes.length)).toEqual(theLongWay(bytes, bytes.length));
    }),
    settings,
  );
});

it('declines a damaged opening, or reads it as the general scanner does', () => {
  const piece = fc.constantFrom('', '"', '\\', '\\n', ',', ':', ' ', '0', '3', '6', '9', 'x', '.', '-');
  fc.assert(
    fc.property(usualLine, fc.nat(100), piece, (line, at, other) => {
      const bytes = Buffer.from(line.slice(0, at + 1) + other + line.slice(at + 2));
      const short = theShortWay(bytes, bytes.length);
      if (short) expect(short).toEqual(theLongWay(bytes, bytes.length));
    }),
    { ...settings, numRuns: 10 * settings.numRuns },
  );
});

it('declines a line that is cut anywhere, whatever lies beyond the cut', () => {
  const bytes = Buffer.from('{"level":"error","ts":"2026-07-21T08:45:19.591234567Z","logger":"a","msg":"b","c":1}');
  expect([...bytes.keys()].filter((stop) => theShortWay(bytes, stop))).toEqual([]);
});

it('finds the same lines, and misses nothing that needs cleaning', () => {
  const chunk = fc.string({ unit: fc.constantFrom('\n', '\n', 'a', 'µ', 'à', '\u00a0', '\x1b', 'x'.repeat(29)) });
  fc.assert(
    fc.property(chunk, (text) => {
      const bytes = Buffer.from(text);
      const [found, expected] = [simd.findLines(bytes), findLines(bytes)];
      expect([...found.ends]).toEqual(expected.ends);
      if (expected.mayNeedCleaning) expect(found.mayNeedCleaning).toBe(true);
    }),
    settings,
  );
});

it('decodes through its cache exactly as without it', () => {
  const similar = fc.string({ unit: fc.constantFrom('a', 'b', '\0'), minLength: 1, maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(similar, fc.nat(), (original, pick) => {
      const at = pick % original.length;
      for (const variant of [original, `${original.slice(0, at)}c${original.slice(at + 1)}`, original]) {
        const bytes = Buffer.from(`<${variant}${pick}`);
        simd.findLines(bytes);
        expect(simd.intern(bytes, 1, 1 + variant.length)).toBe(variant);
      }
    }),
    settings,
  );
});

it('gives the same report without WebAssembly, and so without the code cache', () => {
  const args = ['analyze', recording('kueue-queues'), '--format', 'json'];
  const { stdout } = rayops(args);
  expect(JSON.parse(stdout).objects).not.toEqual([]);
  expect(rayops(args, { env: { NODE_OPTIONS: '--jitless' } }).stdout).toBe(stdout);
});
