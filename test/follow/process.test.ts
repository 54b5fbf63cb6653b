import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { built } from '../drill/run.js';
import { BIN, plainEnv, rayops, recordedText } from '../support/cli.js';
import { Cluster } from '../support/kuberay.js';

function start(...args) {
  const child = spawn(process.execPath, [BIN, 'analyze', '--follow', ...args], { env: plainEnv({ COLUMNS: '300' }) });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const closed = once(child, 'close');
  return {
    child,
    output,
    async sees(pattern, stream = 'stdout') {
      while (!pattern.test(output[stream])) await once(child[stream], 'data');
    },
    status: async () => (await closed)[0],
  };
}

const provisioning = built((log) =>
  new Cluster(log).created(0).headWaits(0.5, 'Creating', '--password=hunter2').pending(0.6),
);
const ready = built((log) => new Cluster(log).created(0).headWaits(0.5, 'Creating').pending(0.6).ready(9))
  .split(/(?<=\n)/)
  .filter((line) => line.includes('10:00:09'))
  .join('');

describe('analyze --follow', { timeout: 30_000 }, () => {
  it('tells transitions, a condition that sticks in silence, its clearing, and then the report', async () => {
    const run = start('--stuck-after', '2s');
    run.child.stdin.write(provisioning);
    await run.sees(/10:00:00 RayCluster team\/train: pod train-head-aaaaa created/);
    await run.sees(/ERROR RayCluster team\/train stayed Provisioning .*\[stuck-condition\]/);
    run.child.stdin.write(ready);
    await run.sees(/state → ready.*\n.*CLEARED .*\[stuck-condition\]: after 9 s/);
    run.child.stdin.end();
    expect(await run.status()).toBe(0);
    expect(run.output.stdout).toMatch(/\nRead \d+ lines from stdin.*WARNING RayCluster team\/train stayed/s);
    expect(run.output.stdout).not.toContain('hunter2');
    expect(run.output.stderr).toBe('');
  });

  it.each(['SIGINT', 'SIGTERM'])('prints one JSON document on %s, with the usual exit code', async (signal) => {
    const run = start('--stuck-after', '1s', '--format', 'json', '--fail-on', 'error');
    run.child.stdin.write(provisioning);
    await run.sees(/stuck-condition/, 'stderr');
    run.child.kill(signal);
    expect(await run.status()).toBe(1);
    expect(JSON.parse(run.output.stdout).findings).toMatchObject([{ rule: 'stuck-condition', end: null }]);
  });

  it('stops once nobody reads its output', async () => {
    const run = start('--stuck-after', '2s');
    run.child.stdin.write(provisioning);
    await run.sees(/created/);
    run.child.stdout.destroy();
    expect(await run.status()).toBe(0);
    expect(run.output.stderr).toBe('');
  });

  it('gives the usual report for a log that just ends', () => {
    const input = recordedText('pods-dying');
    const report = (...args) => JSON.parse(rayops(['analyze', '--format', 'json', ...args], { input }).stdout);
    expect(report('--follow')).toEqual(report());
  });

  it('says so when no log came', () => {
    expect(rayops(['analyze', '--follow'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no log to analyze'),
    });
  });
});
