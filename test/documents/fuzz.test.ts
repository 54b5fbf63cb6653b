import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readText, readValues, SAMPLES } from './read.js';

const numRuns = Number(process.env.RAYOPS_FUZZ_RUNS ?? 150);
const samples = Object.values(SAMPLES).map((text) => text.split('\n'));
const splinters = ['"', "'", ':', '- ', '[', '{', '\t', '&a ', '*a', '---', '|', 'panic: ', 'Running Suite: x', '• '];

const mutatedRun = fc
  .record({
    sample: fc.constantFrom(...samples),
    start: fc.oneof(fc.constant(0), fc.nat(100)),
    length: fc.nat(150),
    edits: fc.array(fc.tuple(fc.nat(), fc.nat(40), fc.nat(10), fc.constantFrom('', '\n', ...splinters)), {
      maxLength: 8,
    }),
  })
  .map(({ sample, start, length, edits }) => {
    const lines = sample.slice(start, start + length);
    for (const [pick, column, removed, inserted] of edits) {
      const index = pick % (lines.length || 1);
      const line = lines[index] ?? '';
      lines[index] = line.slice(0, column) + inserted + line.slice(column + removed);
    }
    return lines.join('\n');
  });

it('survives mutated and mixed documents, and cites only lines that exist', () => {
  fc.assert(
    fc.property(fc.array(mutatedRun, { minLength: 1, maxLength: 3 }), (runs) => {
      const lines = runs.join('\n').split('\n');
      const { events, objects, tests, unread, overLimit } = readText(lines.join('\n'));
      expect(unread + overLimit).toBeLessThanOrEqual(lines.filter((line) => line.trim() !== '').length);
      for (const { evidence } of [...events, ...objects, ...tests]) {
        expect(lines[evidence.line - 1]).toContain(evidence.text.split(' ')[0]?.replace('…', ''));
      }
    }),
    { seed: 7, numRuns },
  );
});

it('survives any value in any field of an object', () => {
  const keys = fc.constantFrom('metadata', 'spec', 'status', 'items', 'involvedObject', 'series', 'Output', 'Test');
  fc.assert(
    fc.property(fc.constantFrom('Pod', 'Event', 'List'), fc.dictionary(keys, fc.jsonValue()), (kind, fields) => {
      const values = [
        { kind, metadata: { name: 'x' }, ...fields },
        { Action: 'output', Package: 'p', ...fields },
      ];
      expect(readValues(values).claimed[1]).toBe(true);
    }),
    { seed: 7, numRuns },
  );
});

it.each([' ', '-', 'a.', '1s ', 'a ', '•', '/', '(', '.func1'])('gets through very long runs of %j', (unit) => {
  const openings = [
    '',
    '=== RUN   TestA',
    'Running Suite: x',
    'panic: test timed out after 1s',
    'kind: [',
    'Name:  a\nLabels:  b',
  ];
  for (const opening of openings) {
    const line = `${unit.repeat(200_000)}!`;
    expect(readText(`${opening}\n${line}\n ${line}\n1s Normal ${line}`).objects).toEqual([]);
  }
});
