import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CORPUS, rayops, recording } from '../support/cli.js';
import { Cluster, Job } from '../support/kuberay.js';
import { conflictOn, failure } from '../support/log.js';
import { built, flood, json, text } from './run.js';

const CONFLICT = failure(conflictOn('rayclusters.ray.io', 'train'));
const relations = ({ neighbours }) => neighbours.map(({ relation, id }) => `${relation} ${id.slice(0, 8)}`);

function byAuth(log, at, ...lines) {
  const RayCluster = { name: 'train', namespace: 'team' };
  log.pass(at, { controller: 'auth', controllerKind: 'RayCluster', RayCluster }, lines);
}

/** Reconcile 3 repeats the write of 2 from a stale copy, while 4 runs, and 5 is the retry. */
function staleCache(log) {
  const cluster = new Cluster(log).appears(0);
  const write = cluster.writes(10, { state: 'ready' });
  cluster.pass(10, write).pass(10.02, write, [CONFLICT[0], { ...CONFLICT[1], after: 0.1 }]);
  byAuth(log, 10.05, 'Updated certificate');
  cluster.idle(10.2).idle(11);
  new Cluster(log, 'bystander').appears(10.03);
}

describe('reconcile', () => {
  it('shows its lines, its result and its neighbours', () => {
    const story = json(['reconcile', '00000003'], built(staleCache));
    expect(story.reconcile).toMatchObject({ object: 'RayCluster/team/train', result: 'conflict', seconds: 0.1 });
    expect(story.reconcile.lines.map(({ message, write }) => [message, write])).toEqual([
      ['updateRayClusterStatus', 'failed'],
      ['Reconciler error', undefined],
    ]);
    expect(relations(story)).toEqual(['previous-write 00000002', 'meanwhile 00000004', 'next 00000005']);
  });

  it('proves a stale cache from the old status', () => {
    expect(text(['reconcile', '00000003'], built(staleCache))).toContain(
      "was by reconcile 00000002, 20 ms before this one began (line 3). This one's copy lacks it, so its cache was behind. The retry, reconcile 00000005, began 80 ms later and went through.",
    );
  });

  it('names a write that came while it ran', () => {
    const input = built((log) => {
      const cluster = new Cluster(log).appears(0);
      byAuth(log, 10, 'Reconciling', [CONFLICT[0], { ...CONFLICT[1], after: 1 }]);
      cluster.pass(10.5, cluster.writes(10.5, { state: 'ready' }));
    });
    expect(json(['reconcile', '00000002'], input).conflict.explanation).toContain(
      'reconcile 00000003, 500 ms after this one began',
    );
  });

  it('does not blame the cache when the writer is outside the log', () => {
    const { explanation } = json(['reconcile', 'a5e539e2', recording('conflict-storm')]).conflict;
    expect(explanation).toContain("This one's copy has it");
    expect(explanation).toContain('kubectl get raycluster indexer -o yaml -n search --show-managed-fields');
  });

  it("shows another object's reconcile that wrote to this one", () => {
    const input = built((log) => {
      new Job(log, 'owner').pass(5, 'Reading', ['The associated cluster is deleted', { RayCluster: 'train' }]);
      new Cluster(log).pass(5.01, CONFLICT);
    });
    expect(json(['reconcile', '00000002'], input).neighbours).toMatchObject([
      { relation: 'before', object: 'RayJob/team/owner', lines: [{ line: 2 }] },
    ]);
  });

  it.each([
    ['0000000', '7 reconciles have an id that starts with 0000000'],
    ['ffff', 'no reconcile has an id that starts with ffff'],
  ])('lists the candidates for %s', (prefix, problem) => {
    const { status, stdout, stderr } = rayops(['reconcile', prefix], { input: built(staleCache) });
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(problem);
    expect(stderr).toMatch(/^ {2}00000003-\S+ {2}2026-03-01T10:00:10.020Z {2}conflict /m);
  });

  it('keeps what it found through a flood, and says when a flood took the past', { timeout: 60_000 }, () => {
    const flooded = (from) =>
      built((log) => {
        staleCache(log);
        flood(new Cluster(log, 'noisy'), from);
      });
    expect(json(['reconcile', '00000003'], flooded(20))).toEqual(json(['reconcile', '00000003'], built(staleCache)));
    expect(json(['reconcile', '00000002'], flooded(1)).notes).toEqual([expect.stringContaining('Left out 2 lines')]);
  });

  it.skipIf(!CORPUS)("explains a conflict between two of OpenDataHub's controllers", () => {
    const story = json(['reconcile', 'f741dd49', join(CORPUS, 'odh/kuberay-e2e.log')]);
    expect(story.reconcile.controller).toBe('authentication');
    expect(relations(story)).toContain('previous-write 4a41cb7d');
  });
});
