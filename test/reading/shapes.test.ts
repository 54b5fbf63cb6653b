import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { inPieces, readOne } from './read.js';
import { BINARY_SHAPES, clean, TEXT_SHAPES } from './shapes.js';

const year = new Date(JSON.parse(clean.split('\n')[0]).ts).getUTCFullYear();

/** What must not depend on the shape. A trace is a field in some, and indented in others. */
const essence = ({ at, level, logger, message, fields, trace }) => ({
  at,
  level,
  logger,
  message,
  fields: fields.filter(([key]) => key !== 'stacktrace'),
  trace: trace.replace(/^\s+/gm, ''),
});

const expected = (await readOne(clean)).logs.map(essence);

/** The report without what describes or cites the input itself. */
async function verdict(content) {
  const { inputs, notes, ...report } = await analyze({ name: 'input', content }, { year });
  return JSON.parse(JSON.stringify(report, (key, value) => (ABOUT_THE_INPUT.includes(key) ? undefined : value)));
}

const ABOUT_THE_INPUT = ['evidence', 'input', 'line', 'lines'];
const expectedVerdict = await verdict(clean);

it('starts from a log with stack traces and repeated keys', () => {
  expect(expectedVerdict.objects.length).toBeGreaterThan(0);
  expect(expected).toHaveLength(clean.trimEnd().split('\n').length);
  expect(expected.some(({ trace }) => trace !== '')).toBe(true);
  expect(expected.some(({ fields }) => new Map(fields).size < fields.length)).toBe(true);
});

describe.each(Object.entries({ ...TEXT_SHAPES, ...BINARY_SHAPES }))('%s', (_, content) => {
  it('gives the report of the clean log', async () => {
    expect(await verdict(content)).toEqual(expectedVerdict);
  });

  it('gives the records of the clean log, however the bytes arrive', async () => {
    for (const bytes of [content, inPieces(content, 1021)]) {
      const { logs, inputs, skipped } = await readOne(bytes, { year });
      expect(inputs.flatMap(({ firstUnparsed, warnings }) => firstUnparsed ?? warnings)).toEqual([]);
      expect(skipped).toEqual([]);
      expect(logs.length).toBe(expected.length);
      expect(logs.map(essence)).toEqual(expected);
      expect(new Set(logs.map(({ source }) => source)).size).toBe(1);
    }
  });
});
