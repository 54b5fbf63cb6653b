import { describe, expect, it } from 'vitest';
import { readText, SAMPLES } from './read.js';

const crashingPod = `Name:         head
Namespace:    ml
Labels:       <none>
Status:       Running
Containers:
  ray-head:
    Image:       ray:2
    State:       Waiting
      Reason:    CrashLoopBackOff
    Last State:  Terminated
      Reason:    OOMKilled
      Message:   first line
second line

      Exit Code:    137
      Started:      Mon, 01 Jan 0001 00:00:00 +0000
      Finished:     Mon, 05 Jan 2026 11:00:00 +0100
    Ready:          False
    Restart Count:  4
Events:
  Type     Reason   Age                 From     Message
  ----     ------   ----                ----     -------
  Warning  BackOff  10s (x12 over 5m)   kubelet  spec.containers{ray-head}: Back-off restarting failed container
`;

const rayJob = `Name:         train
Namespace:    ml
Labels:       kueue.x-k8s.io/queue-name=main
Annotations:  <none>
API Version:  ray.io/v1
Kind:         RayJob
Metadata:
  Creation Timestamp:  2026-01-05T10:00:00Z
  Finalizers:
    ray.io/rayjob-finalizer
Spec:
  Ray Cluster Spec:
    Worker Group Specs:
      Group Name:  gpu
      Ray Start Params:
        Num - Cpus:  1
      Replicas:      2
  Runtime Env YAML:  pip:
  - requests
env_vars:
  MODE: fast

  Suspend:  false
Status:
  Conditions:
    Last Transition Time:  2026-01-05T10:01:00Z
    Status:                True
    Type:                  First
    Last Transition Time:  2026-01-05T10:02:00Z
    Message:               not yet
    Status:                False
    Type:                  Second
  Dashboard URL:           train-head-svc:8265
  Job Deployment Status:   Failed
  Message:                 Job entrypoint command failed, last available logs:
Traceback (most recent call last):
ValueError: bad input

  Reason:  AppFailed
Events:    <none>
`;

describe('kubectl describe', () => {
  it('reads pods and their events', () => {
    const { objects, events, unread } = readText(SAMPLES.describe);
    expect(unread).toBe(0);
    expect(objects.slice(0, 2)).toMatchObject([
      { labels: { 'ray.io/node-type': 'head' }, spec: { nodeName: 'node-1' }, containers: [{ ready: true }] },
      {
        owners: [{ kind: 'RayCluster', namespace: 'llm', name: 'finetune-7p4cd' }],
        status: { phase: 'Pending' },
        conditions: [{ type: 'PodScheduled', status: 'False' }],
        containers: [
          { name: 'wait-gcs-ready', init: true },
          { name: 'ray-worker', memoryLimit: '16Gi' },
        ],
      },
    ]);
    expect(events).toHaveLength(8);
    expect(events[5]).toMatchObject({
      object: objects[1]?.object,
      reason: 'FailedScheduling',
      message: expect.stringMatching(/^0\/3 nodes/),
      when: { lastAge: 35_000 },
    });
  });

  it("reads a container's states", () => {
    const { objects, events, unread } = readText(crashingPod);
    expect(unread).toBe(0);
    expect(objects[0]?.containers[0]).toMatchObject({
      restarts: 4,
      state: { state: 'waiting', reason: 'CrashLoopBackOff', evidence: { line: 9 } },
      lastState: {
        reason: 'OOMKilled',
        message: 'first line\nsecond line',
        exitCode: 137,
        startedAt: undefined,
        finishedAt: Date.parse('2026-01-05T10:00:00Z'),
      },
    });
    expect(events).toMatchObject([
      { container: 'ray-head', count: 12, message: 'Back-off restarting failed container' },
    ]);
  });

  it("restores a custom resource's keys, lists and values of many lines", () => {
    const { objects, unread } = readText(rayJob);
    expect(unread).toBe(0);
    expect(objects).toMatchObject([
      {
        object: { kind: 'RayJob', namespace: 'ml', name: 'train' },
        createdAt: Date.parse('2026-01-05T10:00:00Z'),
        finalizers: ['ray.io/rayjob-finalizer'],
        conditions: [{ type: 'First' }, { type: 'Second', status: 'False', message: 'not yet' }],
        spec: {
          suspend: false,
          runtimeEnvYAML: 'pip:\n  - requests\nenv_vars:\n  MODE: fast',
          rayClusterSpec: { workerGroupSpecs: [{ groupName: 'gpu', replicas: 2, rayStartParams: { 'num-cpus': 1 } }] },
        },
        status: {
          dashboardURL: 'train-head-svc:8265',
          jobDeploymentStatus: 'Failed',
          message: expect.stringMatching(/ValueError: bad input$/),
          reason: 'AppFailed',
        },
      },
    ]);
  });

  it('passes on nothing of a Secret', () => {
    const secret = 'Name:  sa\nNamespace:  ml\nAnnotations:  <none>\n\nType:  Opaque\n\nData\n====\ntoken:  abc\n';
    expect(readText(secret).objects).toEqual([]);
  });

  it('gives back the text after a description that was cut short', () => {
    const cut = rayJob.slice(0, rayJob.indexOf('Status:'));
    const read = readText(`${cut}What does this mean?\n{"level":"info"}`);
    expect(read).toMatchObject({ objects: [{}], disowned: 1, declined: ['{"level":"info"}'] });
  });

  it('gives back a name that opens no description', () => {
    expect(readText('Name: Ada\nand some prose').unread).toBe(2);
  });
});
