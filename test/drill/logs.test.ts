import { describe, expect, it } from 'vitest';
import { recordedText, recording } from '../support/cli.js';
import { Cluster, Job } from '../support/kuberay.js';
import { conflictOn, failure, repeat } from '../support/log.js';
import { built, flood, json, text } from './run.js';

const linesOf = ({ reconciles }) => reconciles.flatMap(({ lines }) => lines);

describe('logs', () => {
  it("has every line of the object and its children, and no other's", () => {
    const log = recordedText('pods-dying');
    const expected = log
      .split('\n')
      .flatMap((line, index) =>
        /"msg":"(?:[^"\\]|\\.)*","Ray\w+":\{"name":"export(?:-\w{5})?",/.test(line) ? index + 1 : [],
      );
    const found = linesOf(json(['logs', 'export'], log)).map(({ line }) => line);
    expect(found.sort((a, b) => a - b)).toEqual(expected);
  });

  it('drops the envelope, and marks where each reconcile begins', () => {
    const output = text(['logs', 'export', recording('pods-dying')]);
    expect(output).toMatch(
      /── 08:22:10\.158 RayJob export: reconcile 06e4c02a, 58 ms, ok\n +94 {2}08:22:10\.158 {2}RayJob/,
    );
    expect(output).not.toMatch(/reconcileID|stacktrace|"level"|oldRayJobStatus|old status/);
  });

  it('shows a dump as a diff, and says what became of its write', () => {
    const input = built((log) => {
      const cluster = new Cluster(log).created(0);
      const write = cluster.writes(5, { state: 'ready', headReady: true });
      cluster.pass(5, write, ['Error updating status', { error: conflictOn('rayclusters.ray.io', 'train') }]);
      cluster.pass(6, write, failure('found 0 head'));
    });
    const [, lost, won] = linesOf(json(['logs', 'train'], input)).filter(({ changes }) => changes);
    expect([lost.write, won.write]).toEqual(['failed', 'written']);
    expect(won.changes).toEqual([
      { path: 'state', from: null, to: 'ready' },
      { path: 'conditions.HeadPodReady.status', from: 'False', to: 'True' },
      { path: 'conditions.HeadPodReady.reason', from: 'Unknown', to: 'HeadPodRunningAndReady' },
    ]);
    expect(text(['logs', 'train'], input)).toMatch(/updateRayClusterStatus \[WRITE FAILED\]\n +\+ state=ready\n/);
  });

  it("knows that a job's dump is written only if the short line follows", () => {
    const input = built((log) => {
      const job = new Job(log).appears(0);
      job.pass(1, job.writes({ dashboardURL: 'head:8265' })[0]);
    });
    const writes = linesOf(json(['logs', 'train'], input)).flatMap(({ write }) => write ?? []);
    expect(writes).toEqual(['written', 'written', 'skipped']);
  });

  it('compares a dump with the one before, where a release prints no old status', () => {
    const dumps = linesOf(json(['logs', 'notebooks', recording('healthy-1-1')])).filter(({ write }) => write);
    const setting = (path) =>
      dumps.filter(({ changes, write }) => write === 'written' && changes.some((change) => change.path === path));
    expect(dumps.length).toBeGreaterThan(2);
    expect(setting('endpoints.dashboard')).toHaveLength(1);
  });

  it('folds reconciles that say the same, in text alone', () => {
    const input = built((log) => repeat(30, 0, 1, (at) => log.widget(at, ['Polling'])));
    expect(json(['logs', 'gizmo'], input).reconciles).toHaveLength(30);
    expect(text(['logs', 'gizmo'], input)).toContain('29 reconciles until 10:00:29.000, the same lines as 00000001');
  });

  it("includes Kueue's lines about a job's Workload", () => {
    const messages = linesOf(json(['logs', 'sweep', recording('kueue-queues')])).map(({ message }) => message);
    expect(messages).toEqual(expect.arrayContaining(['Workload create event', 'Event occurred', 'Add a finalizer']));
  });
});

describe('logs on more than it can hold', { timeout: 60_000 }, () => {
  it("keeps the family's lines and drops the others", () => {
    const family = (log) => new Job(log).running(0);
    const input = built((log) => {
      family(log);
      flood(new Cluster(log, 'noisy'), 30);
    });
    expect(json(['logs', 'train'], input)).toEqual(json(['logs', 'train'], built(family)));
  });

  it('says how many lines it cut', () => {
    const result = json(
      ['logs', 'noisy'],
      built((log) => flood(new Cluster(log, 'noisy'), 0)),
    );
    const kept = linesOf(result);
    expect(kept.at(-1).line).toBe(700);
    expect(result.notes).toEqual([expect.stringContaining(`Left out ${700 - kept.length} lines`)]);
  });
});
