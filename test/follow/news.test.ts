import { describe, expect, it } from 'vitest';
import { built } from '../drill/run.js';
import { recordedText } from '../support/cli.js';
import { Cluster, Job } from '../support/kuberay.js';
import { conflictOn, repeat } from '../support/log.js';
import { analyzed, followed, inRealTime } from './replay.js';

const silence = (seconds) => Array.from({ length: seconds }, () => 1000);
const live = (build) => followed(inRealTime(built(build)));
const isReady = (step) => step.includes('state → ready');

describe('a followed recording', { timeout: 60_000 }, () => {
  it.each([
    ['healthy-1-7', []],
    ['conflict-storm', ['raised conflict-storm']],
    ['mtls-outage', ['raised mtls-wait', 'cleared mtls-wait', 'raised slow-startup', 'raised mtls-wait']],
  ])('%s tells its findings, and ends in the usual report', async (name, expected) => {
    const log = recordedText(name);
    const { findings, report } = await followed(inRealTime(log, 2000));
    expect(findings).toEqual(expected);
    expect(report).toEqual(await analyzed(log));
  });
});

describe('the clock', () => {
  const provisioning = built((log) => new Cluster(log).created(0));

  it('makes a condition stuck in a silence, and not before its time', async () => {
    expect((await followed([provisioning, ...silence(295)])).findings).toEqual([]);
    const { findings, report } = await followed([provisioning, ...silence(305)]);
    expect(findings).toEqual(['raised stuck-condition']);
    expect(report.findings).toMatchObject([{ rule: 'stuck-condition', end: null }]);
  });

  it('reports what it told, however short the silence was', async () => {
    const { findings, report } = await followed([provisioning, 250, 900], {
      config: { thresholds: { stuckAfter: '1s' } },
    });
    expect(findings).toEqual(['raised stuck-condition']);
    expect(report.findings).toMatchObject([{ rule: 'stuck-condition' }]);
  });

  it('stands with the log while a backlog arrives, however slowly', async () => {
    const log = built((log) => {
      const cluster = new Cluster(log).created(0);
      repeat(30, 1, 1, (at) => cluster.pending(at));
      cluster.ready(40);
    });
    const passes = log.split(/(?<=Unconditional requeue.*\n)/);
    expect((await followed(passes.flatMap((pass) => [pass, 20_000]))).findings).toEqual([]);
  });

  it('waits for a second log whose backlog is behind', async () => {
    const prefixed = (pod, log) => log.split(/(?<=\n)/).map((line) => `[pod/${pod}/manager] ${line}`);
    const behind = prefixed(
      'kuberay',
      built((log) => new Cluster(log).created(0).ready(20)),
    );
    const ahead = prefixed(
      'kueue',
      built((log) => log.until(3600)),
    );
    const cut = behind.findIndex((line) => line.includes('10:00:20'));
    const { findings, steps } = await followed([
      ...ahead,
      ...behind.slice(0, cut),
      ...silence(4),
      ...behind.slice(cut),
      ...silence(8),
    ]);
    expect(findings).toEqual([]);
    expect(steps.filter(isReady)).toHaveLength(1);
  });

  it('withdraws what a stalled connection made it believe', async () => {
    const lines = built((log) => new Cluster(log).created(0).ready(20)).split(/(?<=\n)/);
    const cut = lines.findIndex((line) => line.includes('10:00:20'));
    const { findings, report } = await followed([...lines.slice(0, cut), ...silence(310), ...lines.slice(cut), 1000]);
    expect(findings).toEqual(['raised stuck-condition', 'withdrawn stuck-condition']);
    expect(report.findings).toEqual([]);
  });
});

describe('a reconcile that falls silent', () => {
  const writeFailingAfter = (seconds) =>
    built((log) => {
      const cluster = new Cluster(log).created(0);
      const error = conflictOn('rayclusters.ray.io', 'train');
      cluster.pass(5, cluster.writes(5, { state: 'ready' }), ['Error updating status', { error, after: seconds }]);
      log.until(100);
    });

  it('does not count a write that fails slowly', async () => {
    const log = writeFailingAfter(10);
    const { steps, report } = await followed(inRealTime(log));
    expect(steps.filter(isReady)).toEqual([]);
    expect(report).toEqual(await analyzed(log));
  });

  it('calls a write unconfirmed when it hangs, and takes it back when it fails', async () => {
    const log = writeFailingAfter(59);
    const { steps, report } = await followed(inRealTime(log));
    expect(steps.filter(isReady)).toEqual([
      'state → ready [write not confirmed]',
      'the write failed, so this did not happen: state → ready',
    ]);
    expect(report).toEqual(await analyzed(log));
  });

  it('does not fail a job on a write that is then refused', async () => {
    const { findings } = await live((log) => {
      const job = new Job(log);
      job.running(0);
      const failed = job.writes({ jobStatus: 'FAILED', jobDeploymentStatus: 'Failed', reason: 'AppFailed' });
      job.pass(30, ...failed, [
        'Failed to update RayJob status',
        { error: conflictOn('rayjobs.ray.io', 'train'), after: 40 },
      ]);
      log.until(90);
    });
    expect(findings).toEqual(['raised slow-reconcile']);
  });

  it('tells a slow write that succeeds once', async () => {
    const { steps } = await live((log) => {
      const cluster = new Cluster(log).created(0);
      cluster.pass(5, cluster.writes(5, { state: 'ready' }), ['Unconditional requeue after', { after: 8 }]);
      log.until(30);
    });
    expect(steps.filter(isReady)).toEqual(['state → ready']);
  });
});

describe('a finding', () => {
  const headExits = (then) =>
    live((log) => {
      then(new Cluster(log).created(0).ready(20).headExits(60, 1));
      log.until(120);
    });

  it('does not flash up when teardown is about to explain it', async () => {
    expect((await headExits((cluster) => cluster.namespaceDeleted(69))).findings).toEqual([]);
  });

  it('is told again when it clears', async () => {
    expect((await headExits((cluster) => cluster.ready(100))).findings).toEqual([
      'raised head-lost',
      'cleared head-lost',
    ]);
  });

  it('ends, and does not clear, with its object', async () => {
    expect((await headExits((cluster) => cluster.namespaceDeleted(100))).findings).toEqual([
      'raised head-lost',
      'ended head-lost',
    ]);
  });

  it('is told once for objects that stick together, and clears for each', async () => {
    const { news } = await live((log) => {
      new Cluster(log, 'first').created(0).pending(200).ready(320);
      new Cluster(log, 'second').created(0).pending(200).ready(340);
      log.until(345);
    });
    const stuck = news.filter(({ finding }) => finding?.rule === 'stuck-condition');
    expect(stuck.map(({ kind, finding }) => [kind, ...finding.objects])).toEqual([
      ['raised', 'RayCluster/team/first', 'RayCluster/team/second'],
      ['cleared', 'RayCluster/team/first'],
      ['cleared', 'RayCluster/team/second'],
    ]);
  });
});
