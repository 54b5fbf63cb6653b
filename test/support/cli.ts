import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');
export const BIN = join(ROOT, 'bin/rayops.js');

/** The folder of real logs that are not bundled. Tests over them are skipped without it. */
export const CORPUS = process.env.RAYOPS_CORPUS;

/** The folder of a bundled recording. */
export function recording(name) {
  return join(ROOT, 'fixtures/recorded', name);
}

/** The text of one file of a bundled recording, whether or not it is stored gzipped. */
export function recordedText(name, file = 'operator.log') {
  const path = join(recording(name), file);
  return (existsSync(path) ? readFileSync(path) : gunzipSync(readFileSync(`${path}.gz`))).toString();
}

/** The environment without what would change the output, or make it land in a real CI job's summary. */
export function plainEnv(env = {}) {
  const { FORCE_COLOR, NO_COLOR, COLUMNS, GITHUB_STEP_SUMMARY, ...rest } = process.env;
  return { ...rest, ...env };
}

/** Runs the built CLI. */
export function rayops(args, { input = '', env = {}, cwd = ROOT } = {}) {
  const options = { input, cwd, env: plainEnv(env), encoding: 'utf8', maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
  return { status, stdout, stderr };
}

/** A folder with these files in it, removed when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rayops-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
