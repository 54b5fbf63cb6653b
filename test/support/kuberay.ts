import { failure, NAMESPACE, timeAt } from './log.js';

// Writes the lines that KubeRay 1.6 logs as its objects go through their lives.

class Reconciled {
  constructor(
    readonly log,
    readonly kind,
    readonly name,
    readonly namespace = NAMESPACE,
  ) {}

  get ref() {
    return `${this.kind}/${this.namespace}/${this.name}`;
  }

  pass(at, ...lines) {
    const { kind, name, namespace } = this;
    this.log.pass(at, { logger: `controllers.${kind}`, [kind]: { name, namespace } }, lines);
    return this;
  }

  fails(at, error) {
    return this.pass(at, failure(error));
  }

  namespaceDeleted(at) {
    return this.fails(
      at,
      `pods "x" is forbidden: unable to create new content in namespace ${this.namespace} because it is being terminated`,
    );
  }
}

export const exited = (at, code, reason = 'Error') =>
  `&ContainerStateTerminated{ExitCode:${code},Signal:0,Reason:${reason},Message:,StartedAt:2026-03-01 10:00:00 +0000 UTC,FinishedAt:${timeAt(at).slice(0, 19).replace('T', ' ')} +0000 UTC,ContainerID:containerd://1,}`;

export class Cluster extends Reconciled {
  head;
  private status = {};
  private state = { state: undefined, headReady: false, reason: 'Unknown', message: '', workers: 1, ready: 0 };

  constructor(log, name = 'train', namespace = NAMESPACE) {
    super(log, 'RayCluster', name, namespace);
    this.head = `${name}-head-aaaaa`;
  }

  worker(index = 0) {
    return `${this.name}-cpu-worker-w${String(index).padStart(4, '0')}`;
  }

  headIs(phase, terminated = 'nil', reason = '') {
    const fields = { 'Pod status': phase, 'Pod status reason': reason, 'Ray container terminated status': terminated };
    return ['reconcilePods', { 'Found 1 head Pod': this.head, ...fields }];
  }

  workerIs(phase, index = 0) {
    const pod = this.worker(index);
    const reason = `KubeRay does not need to delete the worker Pod ${pod}. The Pod status is ${phase}, and the Ray container terminated status is nil.`;
    return ['reconcilePods', { 'worker Pod': pod, shouldDelete: false, reason }];
  }

  writes(at, change) {
    const { state, headReady, reason, message, workers, ready } = Object.assign(this.state, change);
    const head = {
      type: 'HeadPodReady',
      status: headReady ? 'True' : 'False',
      reason: headReady ? 'HeadPodRunningAndReady' : reason,
    };
    const conditions = [{ ...head, message: headReady ? '' : message }];
    const old = this.status;
    this.status = {
      state,
      lastUpdateTime: timeAt(at),
      head: { podName: this.head },
      conditions,
      desiredWorkerReplicas: workers,
      readyWorkerReplicas: ready,
    };
    return ['updateRayClusterStatus', { 'old status': old, 'new status': this.status }];
  }

  /** Its first reconcile, which creates no pod. */
  appears(at, ...lines) {
    return this.pass(
      at,
      ['Created service for RayCluster', { name: `${this.name}-head-svc` }],
      this.writes(at, {}),
      ...lines,
    );
  }

  createsPods(at) {
    this.pass(
      at,
      'BuildPod',
      ['Created head Pod for RayCluster', { name: this.head }],
      ['Created worker Pod for RayCluster', { name: this.worker() }],
    );
    return this.pass(at + 0.1, this.headIs('Pending'), this.workerIs('Pending'));
  }

  created(at) {
    return this.appears(at).createsPods(at + 0.1);
  }

  ready(at, index = 0) {
    this.pass(
      at,
      this.headIs('Running'),
      this.workerIs('Running', index),
      this.writes(at, { state: 'ready', headReady: true, ready: 1 }),
    );
    return this.idle(at + 0.1, index);
  }

  idle(at, index = 0) {
    return this.pass(at, this.headIs('Running'), this.workerIs('Running', index), [
      'Unconditional requeue after',
      { seconds: 300 },
    ]);
  }

  /** A periodic pass while its pods are still Pending. */
  pending(at) {
    return this.pass(at, this.headIs('Pending'), this.workerIs('Pending'), 'CheckAllPodsRunning: Pod is not running.', [
      'Unconditional requeue after',
      { seconds: 300 },
    ]);
  }

  headWaits(at, reason, message = '') {
    const status = this.writes(at, {
      headReady: false,
      reason,
      message: `containers with unready status: [ray-head]; ray-head: ${message}`,
    });
    return this.pass(at, this.headIs(this.state.state ? 'Running' : 'Pending'), status);
  }

  headExits(at, code, reason = 'Error') {
    const status = this.writes(at, {
      headReady: false,
      reason,
      message: 'containers with unready status: [ray-head]; ray-head: ',
    });
    return this.pass(at, this.headIs('Running', exited(at, code, reason)), status);
  }

  headDisappears(at) {
    this.head = `${this.name}-head-bbbbb`;
    const status = this.writes(at, { headReady: false, reason: 'HeadPodNotFound' });
    return this.pass(
      at,
      'reconcilePods: Found 0 head Pods; creating a head Pod for the RayCluster.',
      ['Created head Pod for RayCluster', { name: this.head }],
      status,
    );
  }

  workerDies(at, index) {
    const pod = this.worker(index);
    const reason = `The worker Pod ${pod} status is Failed which is a terminal state. KubeRay will delete the Pod.`;
    const verdict = ['reconcilePods', { 'worker Pod': pod, shouldDelete: true, reason }];
    return this.pass(
      at,
      this.headIs('Running'),
      verdict,
      this.writes(at, { ready: 0 }),
      failure('delete 1 unhealthy worker Pods'),
    );
  }
}

export class Job extends Reconciled {
  private status = {};

  constructor(log, name = 'train', namespace = NAMESPACE) {
    super(log, 'RayJob', name, namespace);
  }

  /** The two lines that come before a status write. */
  writes(change) {
    const old = this.status;
    this.status = { ...old, ...change };
    const [before, after] = [old, this.status].map(({ jobStatus = '', jobDeploymentStatus = '' }) => ({
      jobStatus,
      jobDeploymentStatus,
    }));
    return [
      ['updateRayJobStatus', { oldRayJobStatus: old, newRayJobStatus: this.status }],
      [
        'updateRayJobStatus',
        {
          'old JobStatus': before.jobStatus,
          'new JobStatus': after.jobStatus,
          'old JobDeploymentStatus': before.jobDeploymentStatus,
          'new JobDeploymentStatus': after.jobDeploymentStatus,
        },
      ],
    ];
  }

  becomes(at, change) {
    return this.pass(at, ...this.writes(change));
  }

  appears(at, change = {}) {
    this.status = {};
    return this.pass(
      at,
      'Add a finalizer',
      ...this.writes({ jobDeploymentStatus: 'Initializing', jobId: `${this.name}-id123`, ...change }),
    );
  }

  /** Creates the job and its cluster, and returns the cluster. */
  created(at, suffix = 'c1a2b') {
    const cluster = new Cluster(this.log, `${this.name}-${suffix}`, this.namespace);
    this.appears(at, { rayClusterName: cluster.name });
    this.pass(at + 0.1, [
      'RayCluster not found, creating RayCluster!',
      { RayCluster: { name: cluster.name, namespace: this.namespace } },
    ]);
    return cluster;
  }

  /** A job that Ray runs from 25 s after its creation. Returns its cluster. */
  running(at, suffix = 'c1a2b') {
    const cluster = this.created(at, suffix)
      .created(at + 0.2)
      .ready(at + 20);
    this.becomes(at + 21, { jobDeploymentStatus: 'Running' }).becomes(at + 25, { jobStatus: 'RUNNING' });
    return cluster;
  }

  suspended(at) {
    return this.appears(at)
      .becomes(at + 0.1, { jobDeploymentStatus: 'Suspending' })
      .becomes(at + 0.2, { jobDeploymentStatus: 'Suspended' });
  }

  crashes(at, output = 'ValueError: no rows') {
    const message = `Job entrypoint command failed with exit code 1, last available logs:\nTraceback (most recent call last):\n${output}\n`;
    return this.becomes(at, { jobStatus: 'FAILED', jobDeploymentStatus: 'Failed', reason: 'AppFailed', message });
  }

  deleted(at) {
    return this.pass(at, 'RayJob is being deleted').pass(at + 0.1, 'RayJob resource not found.');
  }
}

export class Service extends Reconciled {
  constructor(log, name = 'chat') {
    super(log, 'RayService', name);
  }

  /** Starts a rollout, and returns the new cluster, which is ready 20 s later. */
  prepares(at, suffix = 'c1a2b') {
    const cluster = new Cluster(this.log, `${this.name}-${suffix}`);
    this.pass(at, 'Adding finalizer to RayService', [
      'Preparing a new pending RayCluster instance by setting RayClusterName',
      { clusterName: cluster.name },
    ]);
    return cluster.created(at + 0.2).ready(at + 20);
  }

  checks(at, side, cluster, ...lines) {
    return this.pass(
      at,
      [`Reconciling the Serve applications for ${side} cluster`, { clusterName: cluster.name }],
      ...lines,
    );
  }

  promotes(at, cluster) {
    const switching =
      'Reconciling K8s services to point to the pending Ray cluster to switch traffic because it is ready.';
    return this.checks(at, 'pending', cluster, switching, [
      'Promoting pending cluster to active.',
      { newCluster: cluster.name },
    ]);
  }

  serves(at, cluster) {
    return this.checks(at, 'active', cluster, 'Reconciling K8s services to point to the active Ray cluster.');
  }
}

/** The lines that Kueue logs about a RayJob's Workload. */
export class Workload {
  readonly id;

  constructor(
    readonly log,
    job = 'train',
  ) {
    this.id = { name: `rayjob-${job}-0a1b2`, namespace: NAMESPACE };
  }

  is(at, status) {
    this.log.line(at, 'Workload update event', {
      logger: 'workload-reconciler',
      workload: this.id,
      queue: 'main',
      status,
    });
    return this;
  }

  event(at, reason, note) {
    this.log.line(at, 'Event occurred', {
      logger: 'events',
      object: this.id,
      kind: 'Workload',
      type: 'Normal',
      reason,
      note,
    });
    return this;
  }
}
