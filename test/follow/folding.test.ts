import { describe, expect, it } from 'vitest';
import { built } from '../drill/run.js';
import { Cluster, Job } from '../support/kuberay.js';
import { conflictOn, repeat } from '../support/log.js';
import { analyzed, followed, inRealTime } from './replay.js';

const HOUR = 3600;
const LOOK_EVERY = HOUR * 1000;

/** A job every ten minutes, each with a conflict, deleted after one. */
function jobs(
  log,
  count,
  ends = (job, at, _index) => job.becomes(at, { jobStatus: 'SUCCEEDED', jobDeploymentStatus: 'Complete' }),
) {
  repeat(count, 0, 600, (at, index) => {
    const job = new Job(log, `job${index}`, index % 2 ? 'odd' : 'even');
    job.running(at).fails(at + 30, conflictOn('certificates.cert-manager.io', `cert${index}`));
    ends(job, at + 40, index).deleted(at + 60);
  });
}

async function followedFor(log, options = {}) {
  let most = 0;
  const result = await followed(inRealTime(log, LOOK_EVERY), options, ({ histories, conflicts }) => {
    most = Math.max(most, [...histories.all()].length + conflicts.targets.size);
  });
  return { ...result, most };
}

const totals = ({ summary, controllers, errors, reconciles }) => ({
  summary: { ...summary, end: undefined },
  controllers,
  errors,
  reconciles: reconciles.rows.length + reconciles.omitted,
});

describe('days of log', { timeout: 60_000 }, () => {
  it('take no more objects than hours do, and keep every total', async () => {
    const log = built((log) => jobs(log, 288));
    const { most, report, steps, findings } = await followedFor(log);
    expect(most).toBe((await followedFor(built((log) => jobs(log, 24)))).most);
    expect(totals(report)).toEqual(totals(await analyzed(log)));
    expect(report.notes).toEqual([expect.stringContaining(`${576 - report.objects.length} long-deleted`)]);
    expect(steps.filter((step) => step === 'gone')).toHaveLength(288);
    expect(findings).toEqual([]);
  });

  it('keep the totals of a filter', async () => {
    const log = built((log) => jobs(log, 60));
    const options = { namespace: 'odd' };
    const { most, report } = await followedFor(log, options);
    expect(most).toBeLessThan(40);
    expect(totals(report)).toEqual(totals(await analyzed(log, options)));
  });

  it('keep 200 objects with findings, and count the findings of the rest', async () => {
    const log = built((log) => jobs(log, 230, (job, at) => job.crashes(at)));
    const { report, news } = await followedFor(log);
    const listed = report.findings.flatMap(({ objects }) => objects).filter((ref) => ref.startsWith('RayJob')).length;
    expect(listed).toBeGreaterThanOrEqual(200);
    expect(listed).toBeLessThan(215);
    expect(report.notes[0]).toContain(`Their findings are not listed: ${230 - listed} job-failed.`);
    expect(news.filter(({ kind }) => kind === 'withdrawn')).toEqual([]);
  });

  it("keep what tells of a kept object's teardown", async () => {
    const log = built((log) => {
      new Job(log, 'failed').appears(0).crashes(10);
      new Cluster(log, 'witness').created(0).ready(10).namespaceDeleted(50);
      repeat(6, HOUR, HOUR, (at) => log.until(at));
    });
    const { report } = await followedFor(log);
    expect(report.objects).toContainEqual(expect.objectContaining({ ref: 'RayJob/team/failed', deleted: true }));
  });

  it('let go of objects whose deletion is never logged', async () => {
    const log = built((log) => repeat(4000, 0, 10, (at, index) => log.widget(at, ['Reconciling'], `widget${index}`)));
    const { most, report } = await followedFor(log);
    expect(most).toBeLessThanOrEqual(1000 + 120);
    expect(report.summary.reconciles).toBe(4000);
  });
});
