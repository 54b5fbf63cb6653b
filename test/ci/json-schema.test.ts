import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { CORPUS, ROOT, recording } from '../support/cli.js';
import { output, reportOf } from './support.js';

const schema = createRequire(import.meta.url)('rayops/report.schema.json');
const validate = addFormats(new Ajv({ strict: true })).compile(schema);

function faultsOf(report) {
  return validate(report) ? [] : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
}

const recordings = readdirSync(recording(''), { withFileTypes: true }).filter((entry) => entry.isDirectory());

test.each(recordings.map(({ name }) => name))('the report of %s is valid', (name) => {
  expect(faultsOf(reportOf(name))).toEqual([]);
});

test.runIf(CORPUS).each(['odh', 'public', 'ray'])('the report of the real logs in %s is valid', (name) => {
  expect(faultsOf(JSON.parse(output(['analyze', join(CORPUS, name), '--format', 'json'])))).toEqual([]);
});

test('the first stored report is valid, also with fields of a later release', () => {
  const stored = JSON.parse(readFileSync(join(ROOT, 'fixtures/stored/report-v1.json'), 'utf8'));
  expect(faultsOf({ ...stored, later: true })).toEqual([]);
});

test('a wrong report is not', () => {
  const report = reportOf('crd-missing');
  report.findings[0].severity = 'fatal';
  expect(faultsOf(report)).toEqual([expect.stringContaining('/findings/0/severity')]);
});
