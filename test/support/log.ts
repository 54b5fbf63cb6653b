import { analyze } from '../../dist/index.js';

const EPOCH = Date.parse('2026-03-01T10:00:00Z');

export const NAMESPACE = 'team';

/** The time a number of seconds into a built log. */
export const timeAt = (seconds) => new Date(EPOCH + Math.round(seconds * 1000)).toISOString();

export const conflictOn = (resource, name) =>
  `Operation cannot be fulfilled on ${resource} "${name}": the object has been modified; please apply your changes to the latest version and try again`;

/** Builds a zap JSON log. Lines may be added in any order; times are seconds from its start. */
export class Log {
  private readonly lines = [];
  private passes = 0;

  line(at, msg, fields = {}) {
    const { level = 'info', logger, ...rest } = fields;
    this.lines.push({ at, text: JSON.stringify({ level, ts: timeAt(at), logger, msg, ...rest }) });
    return this;
  }

  /** One reconcile. Each line is a message, or a message and its fields; `after` in those delays it. */
  pass(at, envelope, lines) {
    const reconcileID = `${(++this.passes).toString(16).padStart(8, '0')}-0000-4000-8000-000000000000`;
    for (const line of lines) {
      const [msg, { after = 0, ...fields } = {}] = [line].flat();
      this.line(at + after, msg, { ...envelope, reconcileID, ...fields });
    }
    return this;
  }

  /** A reconcile of an operator that rayops has no code for. */
  widget(at, lines, name = 'gizmo') {
    const envelope = { controller: 'widget', controllerKind: 'Widget', Widget: { name, namespace: NAMESPACE } };
    return this.pass(at, envelope, lines);
  }

  started(at) {
    this.line(at, 'Flag watchNamespace is not set. Watch custom resources in all namespaces.', { logger: 'setup' });
    this.line(at, 'starting manager', { logger: 'setup' });
    return this.line(at + 0.5, 'Starting workers', { logger: 'controllers.RayCluster' });
  }

  /** Makes the log go on until then. */
  until(at) {
    return this.line(at, 'Updated current TLS certificate', { logger: 'controller-runtime.certwatcher' });
  }

  input(name = 'operator.log') {
    const inOrder = this.lines.toSorted((a, b) => a.at - b.at);
    return { name, content: inOrder.map(({ text }) => `${text}\n`).join('') };
  }
}

/** The line with which a reconcile returns an error. */
export const failure = (error) => ['Reconciler error', { level: 'error', error }];

/** Calls `act` at each of `count` moments, `step` seconds apart. */
export function repeat(count, from, step, act) {
  for (let index = 0; index < count; index++) act(from + index * step, index);
}

/** Events as `kubectl get events -o json` gives them. Each row is [seconds, 'Kind/name', reason, message, type?]. */
export function events(rows) {
  const items = rows.map(([at, object, reason, message, type = 'Warning']) => {
    const [kind, name] = object.split('/');
    const involvedObject = { kind, name, namespace: NAMESPACE };
    const times = { firstTimestamp: timeAt(at), lastTimestamp: timeAt(at), count: 1 };
    return {
      apiVersion: 'v1',
      kind: 'Event',
      metadata: { namespace: NAMESPACE },
      involvedObject,
      reason,
      message,
      type,
      ...times,
    };
  });
  return objects(items, 'events.json');
}

export function objects(items, name = 'objects.json') {
  return { name, content: JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 2) };
}

/** Analyzes the inputs that `build` makes: the log that it is handed, and any others that it returns. */
export function analyzeBuilt(build, options = {}) {
  const log = new Log();
  const returned = build(log);
  const others = Array.isArray(returned) ? returned : [];
  return analyze(
    [log.input(), ...others].filter((input) => input.content !== ''),
    options,
  );
}

export const objectIn = (report, ref) => report.objects.find((object) => object.ref === ref);

/** `rule:severity` for each finding, an effect marked with one `>` per cause above it. */
export function story(report) {
  const depthOf = ({ causedBy }) => (causedBy ? 1 + depthOf(report.findings.find(({ id }) => id === causedBy)) : 0);
  return report.findings.map((finding) => `${'>'.repeat(depthOf(finding))}${finding.rule}:${finding.severity}`);
}
