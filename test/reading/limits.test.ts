import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { zstdBomb } from './pack.js';
import { named, read, readOne, zap } from './read.js';

const MIB = 1024 * 1024;
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

it.each(
  [
    ['line length', zap(1, 'x'.repeat(17 * MIB))],
    ['line length', 'x'.repeat(17 * MIB)],
    [
      'line length',
      [...Array(17).fill(`2026-03-01T10:00:00Z stderr P ${'x'.repeat(MIB)}`), '2026-03-01T10:00:00Z stderr F x'].join(
        '\n',
      ),
    ],
    ['JSON nesting depth', `{"level":"info","msg":"deep","a":${nested(100_000)}}`],
    ['JSON nesting depth', `{"kind":"Pod","a":${nested(300)}}`],
    ['JSON nesting depth', `{"kind":"Pod","a":${nested(100_000)}}`],
    ['JSON value size', `{"kind":"ConfigMap","data":"${'x'.repeat(20 * MIB)}"}`],
    ['JSON value size', `{"kind":"Pod","a":[${'[1],'.repeat(400_000)}1]}`],
    ['fields per line', `{"level":"info","msg":"wide"${',"a":1'.repeat(3000)}}`],
  ].map(([limit, line]) => ({ limit, line })),
)('skips a line past the limit on $limit, and goes on', async ({ limit, line }) => {
  const { messages, input } = await readOne([zap(0, 'before'), line, zap(2, 'after')]);
  expect(messages).toEqual(['before', 'after']);
  expect(input).toMatchObject({ overLimit: 1, unparsed: 0, warnings: [expect.stringContaining(limit)] });
});

it('reads a line of several mebibytes', async () => {
  expect((await readOne([zap(0, 'long', { a: 'x'.repeat(5 * MIB), reconcileID: 'r' })])).logs[0].reconcileID).toBe('r');
});

it('streams a list that is minified onto a line longer than the limit', async () => {
  const pod = { kind: 'Pod', metadata: { name: 'p', annotations: { a: 'x'.repeat(MIB) } } };
  const { objects, input } = await readOne([
    JSON.stringify({ apiVersion: 'v1', items: Array(20).fill(pod) }),
    zap(0, 'after'),
  ]);
  expect(objects).toHaveLength(20);
  expect(input).toMatchObject({ lines: 2, overLimit: 0, unparsed: 0 });
});

it('cuts an endless stack trace, and counts the rest', async () => {
  const { logs, input } = await readOne(['panic: deep', ...Array(50_000).fill('\t/src/main.go:1 +0x1')]);
  expect(logs[0].lineCount + input.overLimit).toBe(50_001);
  expect(input.warnings).toEqual([expect.stringContaining('stack trace length')]);
});

it('counts the lines of containers past the limit', async () => {
  const { logs, input } = await readOne(Array.from({ length: 10_005 }, (_, pod) => `[pod/p${pod}/c] ${zap(pod, 'm')}`));
  expect([logs.length, input.overLimit]).toEqual([10_000, 5]);
});

it('skips what is packed too deep', async () => {
  const packed = (depth) => (depth === 0 ? zap(0, 'm') : gzipSync(packed(depth - 1)));
  expect((await readOne(packed(8))).messages).toEqual(['m']);
  expect((await readOne(packed(9))).skipped).toEqual([
    { name: 'input', reason: 'it passes the limit on archive depth (8)' },
  ]);
});

it('refuses a zstd frame that asks for a gigabyte of memory', async () => {
  const frame = zstdBomb(1).fill(20 << 3, 5, 6);
  expect((await readOne(frame)).input.warnings).toEqual([expect.stringContaining('zstd window size')]);
});

it('stops a bomb, and reads its neighbour', async () => {
  const { messages, inputs } = await read([{ name: 'bomb', content: zstdBomb(10_000) }, named('log', [zap(0, 'm')])]);
  expect(messages).toEqual(['m']);
  expect(inputs[0].warnings.join()).toContain('limit on expansion');
});

it.each([
  '> ',
  ' ',
  '{"',
  '{"a":1}',
  '[',
  '\x1b[',
  '\x1b]',
  '\t{"a":1}',
  'a=',
  'a.',
  '{"level":',
  '2026-03-01T10:00:00Z ',
  '\\',
  '\0',
])('gets through very long runs of %j', async (unit) => {
  const openings = [
    '',
    '2026-03-01T10:00:00Z\tINFO\t',
    '2026-03-01T10:00:00Z INFO ',
    'I0301 10:00:00.1 1 a.go:1] "m" ',
    'time=',
    'panic: x\n',
  ];
  const { messages } = await readOne([
    zap(0, 'before'),
    ...openings.map((opening) => opening + unit.repeat(100_000)),
    '',
    zap(1, 'after'),
  ]);
  expect(messages.at(-1)).toBe('after');
});
