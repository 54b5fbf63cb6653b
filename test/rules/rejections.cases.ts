import { Cluster, Job } from '../support/kuberay.js';
import { events, failure, objects, repeat } from '../support/log.js';
import { fires, quiet } from './case.js';

const QUOTA = 'pods "train-head-x" is forbidden: exceeded quota: gpus, requested: cpu=4, used: cpu=8, limited: cpu=8';
const FORBIDDEN =
  'jobs.batch is forbidden: User "system:serviceaccount:ray:operator" cannot create resource "jobs" in API group "batch" in the namespace "team"';
const WEBHOOK =
  'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: connection refused';
const NO_CRD = 'no matches for kind "PodGroup" in version "scheduling.volcano.sh/v1beta1"';

const rejected = (log, error) => new Cluster(log).appears(0, failure(`FailedCreateHeadPod\n${error}`));

export const REJECTIONS = [
  fires(
    'quota-exceeded',
    'the whole chain to a missed deadline',
    ['quota-exceeded:error', '>stuck-condition:error', '>>stuck-condition:error', '>job-failed:error'],
    'resourcequota gpus',
    (log) => {
      const job = new Job(log);
      const cluster = job.created(0).appears(1);
      repeat(5, 2, 80, (at) => cluster.fails(at, `FailedCreateHeadPod\n${QUOTA}`));
      job.becomes(400, {
        jobDeploymentStatus: 'Failed',
        reason: 'DeadlineExceeded',
        message: 'The RayJob has passed the activeDeadlineSeconds.',
      });
    },
  ),
  fires('quota-exceeded', 'a quota that was freed', ['quota-exceeded:warning'], 'cleared', (log) =>
    rejected(log, QUOTA).createsPods(20).ready(40),
  ),
  fires('quota-exceeded', 'an Event alone', ['quota-exceeded:error'], 'gpus', () => [
    events([[0, 'RayCluster/train', 'FailedToCreateHeadPod', `Failed to create head Pod team/, ${QUOTA}`]]),
  ]),
  fires('quota-exceeded', "a submitter's pod", ['quota-exceeded:error'], 'RayJob team/train', (log) => {
    new Job(log).running(0);
    log.until(200);
    return [events([[22, 'Job/train', 'FailedCreate', `Error creating: ${QUOTA}`]])];
  }),
  fires('quota-exceeded', "an object's condition alone", ['quota-exceeded:error'], 'gpus', () => {
    const conditions = [{ type: 'ReplicaFailure', status: 'True', reason: 'FailedCreateHeadPod', message: QUOTA }];
    return [
      objects([
        {
          apiVersion: 'ray.io/v1',
          kind: 'RayCluster',
          metadata: { name: 'train', namespace: 'team' },
          status: { conditions },
        },
      ]),
    ];
  }),
  fires('quota-exceeded', 'a log that ends in mid-reconcile', ['quota-exceeded:error'], 'has not cleared', (log) =>
    rejected(log, QUOTA).pass(20, 'Reconciling Ingress'),
  ),
  quiet('quota-exceeded', 'a pod forbidden by teardown', (log) =>
    new Cluster(log).created(0).ready(20).namespaceDeleted(40),
  ),

  fires('rbac-denied', 'a missing verb', ['rbac-denied:error'], 'kubectl auth can-i create jobs.batch', (log) =>
    new Job(log).appears(0).fails(1, FORBIDDEN),
  ),
  quiet('rbac-denied', 'a watch that falls back to lists', (log) =>
    repeat(10, 0, 20, (at) =>
      log.line(at, 'Failed to watch *v1.Endpoints: unknown (get endpoints)', { level: 'error' }),
    ),
  ),

  fires('crd-missing', 'a kind that an object needs', ['crd-missing:error'], 'PodGroup', (log) =>
    new Cluster(log).appears(0, failure(NO_CRD)),
  ),
  quiet('crd-missing', 'an optional kind, mentioned once', (log) =>
    log.line(0, 'Not supported', { level: 'error', logger: 'setup', error: NO_CRD }).until(100),
  ),

  fires('invalid-spec', 'a cluster, logged once', ['invalid-spec:error'], 'at least one container', (log) => {
    new Cluster(log).pass(0, [
      'The RayCluster spec is invalid',
      { level: 'error', error: 'headGroupSpec should have at least one container' },
    ]);
    log.until(100);
  }),
  fires(
    'invalid-spec',
    'a job failed by validation',
    ['invalid-spec:error', '>job-failed:error'],
    'must be positive',
    (log) =>
      new Job(log).appears(0, {
        jobDeploymentStatus: 'ValidationFailed',
        reason: 'ValidationFailed',
        message: 'backoffLimit must be positive',
      }),
  ),
  fires('invalid-spec', 'a pod that the API server refuses', ['invalid-spec:error'], 'Invalid value', (log) =>
    rejected(log, 'Pod "train-head-x" is invalid: spec.containers[0].name: Invalid value: "A"'),
  ),
  fires('invalid-spec', 'a container that the kubelet cannot create', ['invalid-spec:error'], 'runAsNonRoot', (log) =>
    new Cluster(log)
      .created(0)
      .headWaits(5, 'CreateContainerConfigError', 'container has runAsNonRoot and image will run as root'),
  ),
  quiet('invalid-spec', 'a reply that is not JSON, when a deleted job is stopped', (log) => {
    const job = new Job(log);
    job.running(0);
    job.pass(40, 'RayJob is being deleted', [
      'Failed to stop job for RayJob',
      { level: 'error', error: "invalid character 'J' looking for beginning of value" },
    ]);
  }),

  fires('webhook-failure', 'a dead webhook', ['webhook-failure:error'], 'check.example.com', (log) => {
    rejected(log, WEBHOOK);
    log.until(60);
  }),
  fires('webhook-failure', 'a denial', ['webhook-failure:error'], 'no latest tag', (log) =>
    rejected(log, 'admission webhook "policy.example.com" denied the request: no latest tag'),
  ),
  quiet('webhook-failure', 'a webhook that was just starting', (log) =>
    rejected(log, WEBHOOK).createsPods(3).ready(30),
  ),
];
