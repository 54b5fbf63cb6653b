import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { analyze } from '../dist/index.js';
import { score } from '../scripts/score.js';
import { ROOT, recordedText, recording } from './support/cli.js';
import { story } from './support/log.js';

const ANSWERS = JSON.parse(readFileSync(recording('answers.json'), 'utf8'));

/** Every finding of every recording, so that a stray one fails too. */
const STORIES = {
  'apiserver-outage': 'apiserver-disruption:warning >leader-lost:warning >>operator-restart:warning',
  'conflict-storm': 'conflict-storm:error',
  'crd-missing': 'crd-missing:error >operator-restart:warning',
  'e2e-green': 'job-failed:info',
  'e2e-red': 'image-pull:error >job-never-ran:error job-failed:info',
  'healthy-1-1': '',
  'healthy-1-3': '',
  'healthy-1-7': '',
  'image-pull':
    'image-pull:error >stuck-condition:error image-pull:error >stuck-condition:error >>stuck-condition:error',
  'kueue-queues': 'queue-misconfigured:error queue-misconfigured:error preempted:info',
  'mtls-outage': 'mtls-wait:error mtls-wait:warning >slow-startup:warning',
  'operator-panic': 'operator-panic:error >operator-restart:error',
  'pods-dying': 'crash-loop:error worker-churn:error job-failed:error oom-killed:warning >job-restarted:warning',
  'quota-and-capacity':
    'unschedulable:error >stuck-condition:error >>stuck-condition:error quota-exceeded:error >job-failed:error',
  rejections:
    'webhook-failure:error >stuck-condition:error mount-failure:error >stuck-condition:error rbac-denied:error >stuck-condition:error invalid-spec:error',
  'serve-trouble': 'dashboard-unreachable:error serve-unhealthy:error',
  'stuck-deletion': 'stuck-deletion:error',
};

const alone = (name, content = recordedText(name)) => analyze({ name: 'operator.log', content });

describe.each(Object.keys(ANSWERS))('%s', (name) => {
  it('gets its answers right, and raises nothing else', async () => {
    const report = await analyze(recording(name));
    expect(score(report, ANSWERS[name]).flatMap(({ miss }) => miss ?? [])).toEqual([]);
    expect(story(report).join(' ')).toBe(STORIES[name]);
    expect(report.checks.filter(({ status }) => status === 'error')).toEqual([]);
  });

  it('has lives that hold together', async () => {
    const { objects } = await analyze(recording(name));
    expect(new Set(objects.map(({ ref }) => ref)).size).toBe(objects.length);
    for (const { phases, startup, owner } of objects) {
      for (const [index, phase] of phases.slice(1).entries()) {
        expect(phase.name).not.toBe(phases[index].name);
        expect(phase.start).toBe(phases[index].end);
      }
      if (startup)
        expect(startup.stages.reduce((sum, { seconds }) => sum + seconds, 0)).toBeCloseTo(startup.seconds, 3);
      if (owner) expect(objects.map(({ ref }) => ref)).toContain(owner);
    }
  });
});

describe.each(['healthy-1-1', 'healthy-1-3', 'healthy-1-7'])('%s', (name) => {
  it('raises nothing wherever the log is cut', async () => {
    const lines = recordedText(name).split('\n');
    for (let cut = 150; cut < lines.length - 10; cut += 230) {
      for (const part of [lines.slice(0, cut), lines.slice(cut)]) {
        const report = await alone(name, part.join('\n'));
        expect(story(report), `cut at line ${cut}`).toEqual([]);
        expect(report.objects.filter(({ outcome }) => /never|degraded/.test(outcome))).toEqual([]);
      }
    }
  });
});

const ASSORTED = join(ROOT, 'fixtures/assorted');

it.each(Object.entries(JSON.parse(readFileSync(join(ASSORTED, 'answers.json'), 'utf8'))))(
  'tells apart the many faults of one run of %s',
  async (name, answer) => {
    const report = await analyze(join(ASSORTED, name));
    expect(score(report, answer).flatMap(({ miss }) => miss ?? [])).toEqual([]);
    expect(report.inputs.filter(({ unparsed }) => unparsed > 0)).toEqual([]);
  },
);

describe("the operator's log alone", () => {
  it.each([
    [
      'image-pull',
      'RayCluster/nlp/tokenize',
      'stuck-condition',
      'kubectl describe pods -l ray.io/cluster=tokenize -n nlp',
    ],
    [
      'rejections',
      'RayCluster/streams/ingest',
      'stuck-condition',
      'kubectl describe pods -l ray.io/cluster=ingest -n streams',
    ],
    ['kueue-queues', 'RayJob/team-a/pretrain', 'queue-wait', 'kubectl get workloads -o yaml -n team-a'],
  ])('of %s says what would settle the case of %s', async (name, ref, rule, needs) => {
    const { findings } = await alone(name);
    expect(findings.find(({ objects }) => objects.includes(ref))).toMatchObject({ rule, needs });
  });

  it('still shows an image pull when it starts long after the pod', async () => {
    const lines = recordedText('image-pull').split('\n');
    const { findings } = await alone('image-pull', lines.slice(-400).join('\n'));
    expect(findings.find(({ objects }) => objects.includes('RayJob/vision/resize')).rule).toBe('image-pull');
  });

  it('counts conflicts, and finds their storm, without reconcile IDs', async () => {
    const report = await alone('conflict-storm', recordedText('conflict-storm').replace(/,"reconcileID":"[^"]*"/g, ''));
    expect(report.summary).toMatchObject({ reconciles: 0, conflicts: 122 });
    expect(story(report)).toEqual(['conflict-storm:error']);
  });

  it.each([
    ['healthy-1-1', '1.1'],
    ['serve-trouble', '1.2'],
    ['healthy-1-3', '1.3'],
    ['quota-and-capacity', '1.4'],
    ['conflict-storm', '1.5'],
    ['image-pull', '1.6'],
    ['healthy-1-7', '1.7'],
    ['mtls-outage', '1.6, OpenDataHub fork'],
  ])('of %s shows the release %s', async (name, release) => {
    expect((await alone(name)).summary.operators).toEqual([{ name: 'KubeRay', release }]);
  });
});
