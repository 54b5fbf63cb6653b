// Made-up KubeRay logs that are each extreme in one way. Each yields one reconcile, or one life, at a time.

const START = Date.UTC(2026, 0, 1);

class Operator {
  now = START;
  reconciles = 0;

  /** One pass over an object. A step is a message, its fields and, if it is not `info`, its level. */
  reconcile(kind, object, ...steps) {
    this.now += 50;
    const ts = new Date(this.now).toISOString();
    const reconcileID = `${(this.reconciles++).toString(16).padStart(8, '0')}-0000-4000-8000-000000000000`;
    const logger = `controllers.${kind}`;
    const line = ([msg, fields, level = 'info']) =>
      `${JSON.stringify({ level, ts, logger, msg, [kind]: object, reconcileID, ...fields })}\n`;
    return steps.map(line).join('');
  }

  jobStatus(job, jobDeploymentStatus, jobStatus, more) {
    const newRayJobStatus = { rayClusterName: `${job.name}-c`, jobDeploymentStatus, jobStatus, ...more };
    return this.reconcile(
      'RayJob',
      job,
      ['Found the associated RayCluster for RayJob', { RayCluster: `${job.namespace}/${job.name}-c` }],
      ['updateRayJobStatus', { newRayJobStatus }],
      ['updateRayJobStatus', { 'new JobStatus': jobStatus, 'new JobDeploymentStatus': jobDeploymentStatus }],
    );
  }

  clusterStatus(cluster, isReady, step) {
    const lastUpdateTime = new Date(this.now).toISOString();
    const conditions = ['HeadPodReady', 'RayClusterProvisioned'].map((type) => ({
      type,
      status: isReady ? 'True' : 'False',
      lastTransitionTime: lastUpdateTime,
    }));
    const status = { state: isReady ? 'ready' : undefined, lastUpdateTime, conditions };
    const change = { 'old status': isReady ? { lastUpdateTime } : {}, 'new status': status };
    return this.reconcile('RayCluster', cluster, step, ['updateRayClusterStatus', change]);
  }
}

const headRuns = ({ name }) => ['reconcilePods', { 'Found 1 head Pod': `${name}-head`, 'Pod status': 'Running' }];

/** RayJobs and their clusters, from creation to deletion. One job in ten fails. */
export function* manyObjects(count) {
  const operator = new Operator();
  const failure = { reason: 'AppFailed', message: 'Job entrypoint command failed with exit code 1' };
  for (let index = 0; index < count / 2; index++) {
    const job = { name: `job-${index}`, namespace: `team-${index % 20}` };
    const cluster = { ...job, name: `${job.name}-c` };
    yield [
      operator.reconcile('RayJob', job, ['Add a finalizer']),
      operator.jobStatus(job, 'Initializing', ''),
      operator.clusterStatus(cluster, false, ['Created head Pod for RayCluster', { name: `${cluster.name}-head` }]),
      operator.clusterStatus(cluster, true, headRuns(cluster)),
      operator.jobStatus(job, 'Running', 'RUNNING'),
      index % 10
        ? operator.jobStatus(job, 'Complete', 'SUCCEEDED')
        : operator.jobStatus(job, 'Failed', 'FAILED', failure),
      operator.reconcile('RayJob', job, ['RayJob resource not found. Ignoring since object must be deleted']),
    ].join('');
  }
}

export function* manyReconciles(count) {
  const operator = new Operator();
  const cluster = { name: 'busy', namespace: 'team' };
  yield operator.clusterStatus(cluster, true, headRuns(cluster));
  for (let index = 1; index < count; index++) {
    yield operator.reconcile('RayCluster', cluster, headRuns(cluster), ['Unconditional requeue after', { seconds: 2 }]);
  }
}

/** The texts differ in a word of letters, which no template folds away. */
export function* manyErrors(count) {
  const operator = new Operator();
  for (let index = 0; index < count; index++) {
    const word = index.toString(10).replace(/\d/g, (digit) => 'ghijklmnop'[digit]);
    const cluster = { name: `cluster-${index % 10}`, namespace: 'team' };
    const error = `plugin ${word} refused request ${index}: it is out of order`;
    yield operator.reconcile('RayCluster', cluster, ['Reconciler error', { error }, 'error']);
  }
}
