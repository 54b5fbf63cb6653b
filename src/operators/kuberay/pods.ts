import type { LogRecord } from '../../parse/record.js';
import { type PodRole, WAIT } from '../events.js';
import { asPodPhase } from '../kubernetes/index.js';
import { containerTrouble } from '../kubernetes/trouble.js';
import { type Decoder, emits, type LineScene, type Message, messages } from '../operator.js';
import { asTime } from '../values.js';

const PHASE_IN_REASON = /(?:status|Pod \S+) is (Pending|Running|Failed|Succeeded)\b/;
const TERMINATED =
  /&ContainerStateTerminated\{ExitCode:(\d+),Signal:\d+,Reason:(\w*),Message:(.*?),StartedAt:[^,]*,FinishedAt:([^,]*)/s;

function emitPhase(scene: LineScene, pod: string, role: PodRole, text: string | undefined): void {
  const phase = asPodPhase(text);
  // KubeRay 1.0 does not log that a pod is not running, so the pass itself must notice.
  if (phase !== 'Running') scene.notes.podsIncomplete = true;
  if (phase) scene.emit({ type: 'pod-phase', pod, role, phase });
}

function emitTermination(scene: LineScene, pod: string, role: PodRole, text: string): void {
  const [, code, reason = '', message = '', finished] = TERMINATED.exec(text) ?? [];
  if (code === undefined) return;
  scene.notes.podsIncomplete = true;
  const known = containerTrouble(reason, message) ?? { kind: 'crash', message };
  const trouble = { ...known, exitCode: Number(code), finishedAt: asTime(finished) };
  scene.emit({ type: 'pod-trouble', pod, role, trouble }, '&ContainerStateTerminated');
}

function headFound(record: LogRecord, scene: LineScene, pod: string): void {
  const phase = record.first('Pod status');
  scene.notes.headRunning = phase === 'Running';
  emitPhase(scene, pod, 'head', phase);
  emitTermination(scene, pod, 'head', record.first('Ray container terminated status') ?? '');
  const reason = record.first('Pod status reason');
  if (reason)
    scene.emit({ type: 'pod-trouble', pod, role: 'head', trouble: { kind: 'evicted', message: reason } }, 'Pod status');
}

function workerFound(record: LogRecord, scene: LineScene, pod: string): void {
  const reason = record.first('reason') ?? '';
  emitPhase(scene, pod, 'worker', PHASE_IN_REASON.exec(reason)?.[1]);
  emitTermination(scene, pod, 'worker', reason);
}

function verdict(record: LogRecord, scene: LineScene, pod: string, role: PodRole): void {
  if (record.first('shouldDelete') !== 'true') return;
  scene.notes.podsIncomplete = true;
  scene.emit({ type: 'pod-removed', pod, role, cause: 'unhealthy' }, 'shouldDelete');
}

function headMissing(replaced: boolean): Decoder {
  return (_record, scene): void => scene.emit({ type: 'head-missing', replaced });
}

/** One message stands for a dozen steps; the keys tell them apart. */
function reconcilePods(record: LogRecord, scene: LineScene): void {
  for (let index = 0; index < record.fieldCount; index++) {
    switch (record.keyAt(index)) {
      case 'Found 1 head Pod':
        headFound(record, scene, record.textAt(index));
        return;
      case 'head Pod':
        verdict(record, scene, record.textAt(index), 'head');
        return;
      case 'worker Pod':
        workerFound(record, scene, record.textAt(index));
        verdict(record, scene, record.textAt(index), 'worker');
        return;
      case 'Found 0 head Pods; creating a head Pod for the RayCluster.':
        scene.emit({ type: 'head-missing', replaced: true });
        return;
      case 'Number workers to add':
      case 'Expectation':
        scene.notes.podsIncomplete = true;
        return;
    }
  }
}

function created(role: PodRole): Decoder {
  return (record, scene): void => {
    scene.emit({ type: 'pod-created', pod: record.last('name') ?? '', role });
  };
}

function removed(key: string): Decoder {
  return (record, scene): void =>
    scene.emit({ type: 'pod-removed', pod: record.last(key) ?? '', role: 'worker', cause: 'requested' });
}

/** A worker that runs but is not ready is `Running`, and so is one that is ready: only the absence of this line tells. */
function notAllReady(_record: LogRecord, scene: LineScene): void {
  scene.notes.podsIncomplete = true;
}

function passEnded(record: LogRecord, scene: LineScene): void {
  const { headRunning = false, podsIncomplete = false } = scene.notes;
  const nextIn = (Number(record.first('seconds')) || 300) * 1000;
  scene.emit({ type: 'wait-over', kind: WAIT.secret });
  scene.emit({ type: 'pods-checked', allReady: headRunning && !podsIncomplete, nextIn });
}

export const POD_MESSAGES: readonly Message[] = messages('RayCluster', [
  ['reconcilePods', 'all', reconcilePods],
  // A pod is built only after the check for its secrets has passed.
  ['BuildPod', 'all', emits({ type: 'wait-over', kind: WAIT.secret })],
  ['Created head Pod for RayCluster', '1.2+', created('head')],
  ['Created worker Pod for RayCluster', '1.2+', created('worker')],
  ['Deleting pod', 'all', removed('name')],
  ['Randomly deleting Pod', '1.1+', removed('with name')],
  ['Randomly deleting pod ', '1.0', removed('with name')],
  ['Deleting all Pods with labels', '1.1+', emits({ type: 'all-pods-removed' })],
  [
    /^Scaling down multi-host group|^RayCluster spec changed with Recreate/,
    '1.5+',
    emits({ type: 'all-pods-removed' }),
  ],
  ['reconcilePods: Found 0 head Pods; creating a head Pod for the RayCluster.', '1.3+', headMissing(true)],
  [
    /^reconcilePods: Found 0 head Pods for .*(?:skipping head creation|Skipped head recreation)/,
    '1.5+',
    headMissing(false),
  ],
  [/^CheckAllPodsRunning: /, 'all', notAllReady],
  ['Unconditional requeue after', 'all', passEnded],
]);
