import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { BIN, plainEnv, rayops, recording, scratch } from '../support/cli.js';
import { Job } from '../support/kuberay.js';
import { failure } from '../support/log.js';
import { built } from './run.js';

const UNRULY = `\u001b[2Jwiped\n::error::injected ##[group]x ${'日本語'.repeat(90)}`;

const input = built((log) => {
  const job = new Job(log);
  job.pass(
    0,
    ['generateRayStartCommand', { rayStartParams: { 'redis-password': 'hunter2' }, password: 'hunter2' }],
    [UNRULY, { [UNRULY]: UNRULY }],
    ...job.writes({
      jobDeploymentStatus: 'Failed',
      reason: 'AppFailed',
      message: `--password=hunter2 ${UNRULY}`,
      apiKey: 'hunter2',
    }),
    failure(`cannot run --redis-password=hunter2 ${UNRULY}`),
  );
});

describe.each([
  ['timeline', 'train'],
  ['logs', 'train'],
  ['reconcile', '00000001'],
])('%s', (...args) => {
  it.each(['text', 'json'])('redacts %s unless told not to', (format) => {
    const { stdout } = rayops([...args, '--format', format], { input });
    expect(stdout).toContain('[redacted]');
    expect(stdout).not.toContain('hunter2');
    expect(rayops([...args, '--format', format, '--no-redact'], { input }).stdout).toContain('hunter2');
  });

  it.each([40, 80, 120])('is inert and fits %i columns', (width) => {
    const { stdout } = rayops(args, { input, env: { COLUMNS: String(width) } });
    expect(stdout).toContain('wiped');
    expect(stdout).not.toContain('\u001b');
    expect(stdout).not.toMatch(/^\s*::|##\[/m);
    expect(stdout.split('\n').filter((line) => stringWidth(line) > width)).toEqual([]);
  });

  it('writes to --output, but never over an input', () => {
    const cwd = scratch({ 'operator.log': input });
    expect(rayops([...args, 'operator.log', '-o', 'out.txt'], { cwd }).stdout).toBe('');
    expect(readFileSync(join(cwd, 'out.txt'), 'utf8')).toBe(rayops([...args, 'operator.log'], { cwd }).stdout);
    expect(rayops([...args, 'operator.log', '-o', 'operator.log'], { cwd }).status).toBe(2);
  });
});

it('stops quietly when the reader has had enough', () => {
  const pipeline = 'set -o pipefail; "$0" "$1" logs shuffle "$2" | head -1';
  const options = { encoding: 'utf8', env: plainEnv() } as const;
  const { status, stdout, stderr } = spawnSync(
    'bash',
    ['-c', pipeline, process.execPath, BIN, recording('pods-dying')],
    options,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^RayCluster batch\/shuffle: .*\n$/);
});
