import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../dist/index.js';
import { BIN, plainEnv, rayops, recordedText, recording, scratch } from '../support/cli.js';
import { Cluster } from '../support/kuberay.js';
import { failure, Log } from '../support/log.js';

const OUTAGE = recording('mtls-outage');
const reportOf = (args, options = {}) => JSON.parse(rayops(['analyze', '--format', 'json', ...args], options).stdout);
const refsOf = (...args) => reportOf([OUTAGE, ...args]).objects.map(({ ref }) => ref);

/** Runs a shell command with a terminal on its stdin and stdout. */
const inTerminal = (command) =>
  spawnSync('script', ['-qec', command, '/dev/null'], { encoding: 'utf8', env: plainEnv({ TERM: 'xterm' }) });
const hasScript = process.platform === 'linux' && inTerminal('true').status === 0;

describe('input', () => {
  it('comes from stdin or files, and gives what the library gives', async () => {
    const content = recordedText('conflict-storm');
    const expected = await analyze({ name: 'stdin', content });
    expect(reportOf([], { input: content })).toEqual(JSON.parse(JSON.stringify(expected)));
    expect(reportOf(['-'], { input: content }).summary).toEqual(reportOf([recording('conflict-storm')]).summary);
  });

  it('counts a broken line, says so, and analyzes the rest', () => {
    const lines = recordedText('conflict-storm').split('\n');
    const input = [...lines.slice(0, 20), 'not a log line', lines[20].slice(0, 30), ...lines.slice(20)].join('\n');
    expect(reportOf([], { input })).toMatchObject({ inputs: [{ unparsed: 2 }], summary: { conflicts: 122 } });
    expect(rayops(['analyze'], { input }).stdout).toContain('2 of 2,384 lines in stdin could not be parsed');
  });

  it('warns, with an example, when much of it is unparsed', () => {
    const input = `${'<<garbled>>\n'.repeat(30)}${new Log().started(0).input().content}`;
    const [, warning, example] = rayops(['analyze'], { input }).stdout.split('\n');
    expect(warning).toContain('so findings may be missing');
    expect(example).toContain('line 1: <<garbled>>');
  });

  it.each([
    [['missing.log'], '', /missing\.log.*no such file/i],
    [[], '', /stdin: it is empty/],
    [[], 'hello\nworld\n', /no line is in a known log format \(line 1 is "hello"\)/],
    [['--format', 'pdf'], '', /pdf.*choices/],
    [['--stuck-after', 'soon'], '', /duration such as/],
    [['--storm-burst', '0'], '', /whole number/],
    [[OUTAGE, '--since', 'yesterday'], '', /--since yesterday: expected a time/],
    [[OUTAGE, '--since', '1m', '--until', '5m'], '', /later than --until/],
    [[OUTAGE, '--output', join(BIN, 'out.txt')], '', /cannot write/],
  ])('exits 2 with the cause for %j %j', (args, input, cause) => {
    const { status, stdout, stderr } = rayops(['analyze', ...args], { input });
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/\n\s+at |internal error/);
  });

  it.skipIf(!hasScript)('shows the help, and does not wait, when stdin is a terminal', () => {
    const { status, stdout } = inTerminal(`"${process.execPath}" "${BIN}" analyze`);
    expect(status).toBe(2);
    expect(stdout).toContain('Usage: rayops analyze');
  });
});

describe('output', () => {
  it.each([40, 60, 80, 132])('fits %d columns', (width) => {
    const { stdout } = rayops(['analyze', recording('e2e-red'), recording('rejections')], {
      env: { COLUMNS: String(width) },
    });
    expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(width);
  });

  it('has colour only where it is wanted', () => {
    const hasColour = (env) => rayops(['analyze', OUTAGE], { env }).stdout.includes('\u001b[');
    expect([{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(hasColour)).toEqual([
      false,
      true,
      false,
    ]);
  });

  it.skipIf(!hasScript)('has colour on a terminal, unless NO_COLOR is set', () => {
    const command = `"${process.execPath}" "${BIN}" analyze "${OUTAGE}"`;
    expect([command, `NO_COLOR=1 ${command}`].map((line) => inTerminal(line).stdout.includes('\u001b[3'))).toEqual([
      true,
      false,
    ]);
  });

  it('survives a reader that stops early', () => {
    const command = `set -o pipefail; "${process.execPath}" "${BIN}" analyze "${recording('healthy-1-7')}" --format json | head -n 1`;
    expect(spawnSync('bash', ['-c', command], { encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: '{\n',
      stderr: '',
    });
  });

  it('goes to a file', () => {
    const file = join(scratch(), 'new/report.txt');
    expect(rayops(['analyze', OUTAGE, '--output', file], { env: { FORCE_COLOR: '1' } }).stdout).toBe('');
    expect(readFileSync(file, 'utf8')).toBe(rayops(['analyze', OUTAGE]).stdout);
  });

  it('says on the first screen when the inputs cannot show the cause', () => {
    const { stdout } = rayops(['analyze'], { input: recordedText('kueue-queues') });
    expect(stdout.split('\n').slice(0, 12).join('\n')).toMatch(/do not show the cause.*kubectl get workloads -o yaml/s);
  });

  it('quotes a name from the log before it goes into a command', async () => {
    const log = new Log();
    new Cluster(log, "x'; rm -rf $HOME #`id`").pass(
      0,
      ['The RayCluster spec is invalid', { level: 'error', error: 'no' }],
      failure('no'),
    );
    const [, command] = /`kubectl (.*)`/.exec((await analyze(log.input())).findings[0].remedy);
    const words = spawnSync('bash', ['-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' }).stdout;
    expect(words).toBe("edit\nraycluster\nx'; rm -rf $HOME #?id?\n-n\nteam\n");
  });
});

describe('--fail-on', () => {
  it.each([
    ['mtls-outage', [], 0],
    ['mtls-outage', ['--fail-on', 'error'], 1],
    ['apiserver-outage', ['--fail-on', 'error'], 0],
    ['apiserver-outage', ['--fail-on', 'warning'], 1],
    ['e2e-green', ['--fail-on', 'warning'], 0],
    ['e2e-green', ['--fail-on', 'info'], 1],
  ])('on %s with %j exits %d', (name, args, status) => {
    expect(rayops(['analyze', recording(name), ...args]).status).toBe(status);
  });
});

describe('filters', () => {
  it('keep a namespace, with its own counts and findings', () => {
    const { objects, findings, summary } = reportOf([OUTAGE, '--namespace', 'fraud']);
    expect(objects.map(({ ref }) => ref)).toEqual(['RayCluster/fraud/scoring']);
    expect(findings.map(({ rule }) => rule)).toEqual(['mtls-wait', 'slow-startup']);
    expect(summary.reconciles).toBe(objects[0].reconciles);
  });

  it.each(['backtest', 'pricing/backtest', 'rayjob/pricing/backtest', 'rayjob/backtest', 'backtest-*'])(
    'keep %s with its family',
    (name) => {
      expect(refsOf('--object', name)).toEqual(['RayJob/pricing/backtest', 'RayCluster/pricing/backtest-d4976']);
    },
  );

  it('say when nothing matches', () => {
    expect(rayops(['analyze', OUTAGE, '--object', 'nope']).stdout).toContain('No object matches nope.');
  });

  it.each(['2026-12-25T08:16:50Z', '2026-12-25T09:16:50+01:00', '2026-12-25 08:16:50', '08:16:50', '157s'])(
    'start at %s',
    (since) => {
      const { summary } = reportOf(['--since', since], {
        input: recordedText('mtls-outage'),
        env: { TZ: 'Asia/Tokyo' },
      });
      expect(summary.start).toMatch(/^2026-12-25T08:16:5/);
    },
  );

  it('judge the log as it stood at --until', () => {
    expect(reportOf([OUTAGE, '--until', '08:15']).findings.map(({ objects }) => objects[0])).not.toContain(
      'RayCluster/pricing/backtest-d4976',
    );
  });
});

describe('explain', () => {
  it('gives the meaning, the thresholds with their reasons, and the remedy', () => {
    expect(rayops(['explain', 'mtls-wait']).stdout).toMatch(/cert-manager.*--mtls-wait 30s.*three seconds.*Remedy/s);
  });

  it('suggests a rule for a wrong id', () => {
    expect(rayops(['explain', 'oom'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('did you mean oom-killed?'),
    });
  });
});
