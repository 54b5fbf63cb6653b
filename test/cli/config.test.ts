import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../dist/index.js';
import { ROOT, rayops, recording, scratch } from '../support/cli.js';
import { objectIn, story } from '../support/log.js';

function run(files, name, ...args) {
  return rayops(['analyze', recording(name), '--format', 'json', ...args], { cwd: scratch(files) });
}
const storyWith = (files, name, ...args) => story(JSON.parse(run(files, name, ...args).stdout));

describe('a config', () => {
  const YAML = 'thresholds:\n  mtlsWait: 100s\n  slowStartup: 5m\n';

  it.each([
    ['rayops.config.yaml', YAML, []],
    ['rayops.config.json', '\ufeff{"thresholds":{"mtlsWait":100,"slowStartup":"5m"}}', []],
    ['team.yml', YAML, ['--config', 'team.yml']],
  ])('is read from %s', (file, content, args) => {
    expect(storyWith({ [file]: content }, 'mtls-outage', ...args)).toEqual(['mtls-wait:error']);
  });

  it('from the first release still opens whole', () => {
    expect(storyWith({}, 'pods-dying', '--config', join(ROOT, 'fixtures/stored/config-v1.yaml')).join(' ')).toBe(
      'crash-loop:error >stuck-condition:error oom-killed:error >job-restarted:warning acme/retry:warning job-failed:info',
    );
  });

  it('gives way to a flag', () => {
    expect(storyWith({ 'rayops.config.yaml': YAML }, 'mtls-outage', '--mtls-wait', '1h')).toEqual([]);
  });

  it('sets severities and turns rules off, which changes no outcome', async () => {
    const rules = {
      'crash-loop': 'off',
      'worker-churn': 'off',
      'job-failed': 'warning',
      'oom-killed': 'error',
    } as const;
    const report = await analyze(recording('pods-dying'), { config: { rules } });
    expect(story(report)).toEqual(['oom-killed:error', '>job-restarted:warning', 'job-failed:warning']);
    expect(report.checks.find(({ rule }) => rule === 'crash-loop').status).toBe('off');
    expect(objectIn(report, 'RayCluster/batch/shuffle').outcome).toBe('degraded');
  });

  it('accepts a finding by rule and object, and keeps the reason', async () => {
    const accept = [
      { rule: 'job-failed', object: 'etl/exp*', reason: 'Fails on purpose.' },
      { rule: 'crash-loop', object: 'etl/*', reason: 'Matches nothing.' },
    ];
    const { findings } = await analyze(recording('pods-dying'), { config: { accept } });
    expect(findings.filter(({ accepted }) => accepted)).toMatchObject([
      { rule: 'job-failed', severity: 'info', accepted: 'Fails on purpose.' },
    ]);
  });

  it("adds a team's own rule", async () => {
    const pattern = {
      id: 'acme/scale-down',
      pattern: 'Randomly deleting Pod .*with name=notebooks',
      title: 'Notebooks lost workers',
      severity: 'error',
    } as const;
    const reportWith = (minCount) =>
      analyze(recording('healthy-1-7'), { config: { patterns: [{ ...pattern, minCount }] } });
    expect((await reportWith(2)).findings).toMatchObject([
      { rule: 'acme/scale-down', severity: 'error', objects: ['RayCluster/serving/notebooks'] },
    ]);
    expect((await reportWith(3)).findings).toEqual([]);
  });

  it.each([
    ['thresholds:\n  stuckAfter: soon', 'thresholds.stuckAfter: expected a duration'],
    ['thresholds:\n  stuckAftr: 2m', 'thresholds.stuckAftr: unknown key'],
    ['rule: {}', 'rule: unknown key'],
    ['rules:\n  job-faild: off', 'job-faild"]: no such rule'],
    ['rules:\n  job-failed: loud', 'job-failed'],
    ['accept:\n  - rule: job-failed', 'accept[0].reason'],
    ['patterns:\n  - id: mine\n    pattern: "("', 'patterns[0].pattern: not a valid regular expression'],
    ['patterns:\n  - id: job-failed\n    pattern: x', 'patterns[0].id: there is already a rule'],
    ['rules: [', 'cannot read the config'],
  ])('is refused for %j, by its key', (content, message) => {
    const { status, stderr } = run({ 'rayops.config.yaml': content }, 'crd-missing');
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it('is checked by the library too', async () => {
    await expect(analyze(recording('crd-missing'), { config: { rules: { nope: 'off' } } })).rejects.toThrow(
      'rules.nope: no such rule',
    );
  });
});
