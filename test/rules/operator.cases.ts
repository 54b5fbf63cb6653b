import { Cluster } from '../support/kuberay.js';
import { failure, Log, repeat } from '../support/log.js';
import { fires, quiet } from './case.js';

const REFUSED =
  'Get "https://10.96.0.1:443/apis/coordination.k8s.io/v1/leases/x": dial tcp 10.96.0.1:443: connect: connection refused';
const TRACE =
  'runtime.gopanic\n\t/go/panic.go:770\ngithub.com/ray-project/kuberay/common.BuildPod\n\t/src/common/pod.go:88';

const exits = (log, at, error) => log.line(at, 'problem running manager', { level: 'error', logger: 'setup', error });
const leaseFails = (log, count) =>
  repeat(count, 50, 2, (at) => log.line(at, 'Error retrieving lease lock', { level: 'error', error: REFUSED }));

export const OPERATOR = [
  fires('operator-restart', 'a previous log that just ends', ['operator-restart:warning'], 'OOM kill', (log) => {
    log.started(100);
    return [new Log().started(0).until(90).input('previous.log')];
  }),
  fires('operator-restart', 'a fatal error at the end', ['operator-restart:error'], 'address already in use', (log) =>
    exits(log.started(0), 5, 'listen tcp :8080: bind: address already in use'),
  ),
  fires('operator-restart', 'a rollout', ['operator-restart:info'], 'orderly', (log) =>
    log.started(0).line(90, 'Stopping and waiting for caches').started(100),
  ),
  quiet('operator-restart', 'two replicas', (log) => {
    log.started(10).until(200);
    return [new Log().started(0).until(200).input('replica.log')];
  }),

  fires(
    'operator-panic',
    'a recovered panic',
    ['operator-panic:error'],
    ['nil map', 'common.BuildPod (pod.go:88)'],
    (log) => {
      const panic = 'assignment to entry in nil map';
      repeat(8, 0, 10, (at) =>
        new Cluster(log).pass(
          at,
          ['Observed a panic', { level: 'error', panic, stacktrace: TRACE }],
          failure(`panic: ${panic} [recovered]`),
        ),
      );
    },
  ),
  quiet('operator-panic', 'a malformed log call', (log) =>
    new Cluster(log).pass(0, [
      'odd number of arguments passed as key-value pairs for logging',
      { level: 'dpanic', stacktrace: TRACE },
    ]),
  ),

  fires('leader-lost', 'with no outage in sight', ['leader-lost:warning', '>operator-restart:warning'], 'CPU', (log) =>
    exits(log.started(0), 60, 'leader election lost').started(70),
  ),
  quiet('leader-lost', 'a renewal that failed and then worked', (log) => {
    leaseFails(log.started(0), 2);
    log.until(200);
  }),

  fires(
    'apiserver-disruption',
    'an outage that still lasts',
    ['apiserver-disruption:error', '>leader-lost:error'],
    'connection refused',
    (log) => {
      leaseFails(log.started(0), 5);
      exits(log, 60, 'leader election lost');
    },
  ),
  fires('apiserver-disruption', 'watches that break together', ['apiserver-disruption:warning'], '8 watches', (log) => {
    repeat(8, 50, 0.001, (at) =>
      log.line(at, 'Unexpected EOF during watch stream event decoding', { level: 'debug', err: 'unexpected EOF' }),
    );
  }),
  quiet('apiserver-disruption', 'a dead metrics adapter', (log) => {
    const message =
      "couldn't get resource list for metrics.k8s.io/v1beta1: the server is currently unable to handle the request";
    repeat(8, 0, 1, (at) => log.line(at, message, { level: 'error' }));
  }),
  quiet('apiserver-disruption', 'four failed calls', (log) => {
    leaseFails(log.started(0), 4);
    log.until(200);
  }),
  quiet('apiserver-disruption', 'watches cut by a shutdown', (log) =>
    repeat(8, 50, 0.001, (at) => log.line(at, 'Warning: watch ended with error', { err: 'context canceled' })),
  ),
];
