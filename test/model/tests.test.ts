import { expect, it } from 'vitest';
import { analyze } from '../../dist/index.js';
import { recording } from '../support/cli.js';
import { Job } from '../support/kuberay.js';
import { analyzeBuilt, story } from '../support/log.js';

it('joins a failed test to its objects, its time and its cause', async () => {
  const { tests, findings } = await analyze(recording('e2e-red'));
  const { objects, failure } = tests.find(({ name }) => name === 'TestRayJobSuspend');
  expect(objects).toEqual(['RayJob/test-ns-qvxq2/long-running', 'RayCluster/test-ns-qvxq2/long-running-2tmts']);
  expect(failure.at).toMatch(/^2026-12-25T08:28:58/);
  expect(failure.summary).toMatch(
    /^TestRayJobSuspend timed out waiting for Running, because .*head pod's image .*503$/,
  );
  expect(failure.findings[0]).toBe(findings[0].id);
  expect(failure.states[1].state).toContain('ErrImagePull');
});

function suite(results) {
  const lines = Object.entries(results).flatMap(([name, result]) => [
    `=== RUN   Test${name}`,
    `    job_test.go:9: Created RayJob team/${name} successfully`,
    `--- ${result}: Test${name} (60.00s)`,
  ]);
  return { name: 'gotest.log', content: `${lines.join('\n')}\n` };
}

it('excuses only the job that a passing test names, where tests share a namespace', async () => {
  const report = await analyzeBuilt((log) => {
    for (const name of ['meant', 'broken', 'stray']) {
      const job = new Job(log, name);
      job.running(0);
      job.crashes(40);
    }
    return [suite({ meant: 'PASS', broken: 'FAIL' })];
  });
  expect(story(report)).toEqual(['job-failed:error', 'job-failed:info']);
  expect(report.findings.map(({ objects }) => objects)).toEqual([
    ['RayJob/team/broken', 'RayJob/team/stray'],
    ['RayJob/team/meant'],
  ]);
});

it("does not take a test's panic or timeout for the operator's", async () => {
  const say = (Action, Output) =>
    JSON.stringify({ Time: '2026-03-01T10:00:00Z', Action, Package: 'e2e', Test: 'TestJob', Output });
  const json = [say('run', ''), say('output', 'panic: boom\n'), say('fail', '')].join('\n');
  const plain = 'panic: test timed out after 10m0s\n\trunning tests:\n\t\tTestJob (10m0s)\nFAIL\te2e\t600.1s\n';
  for (const content of [json, plain]) {
    const { findings, tests } = await analyze({ name: 'gotest.log', content });
    expect([findings, tests.map(({ name, result }) => `${name} ${result}`)]).toEqual([[], ['TestJob fail']]);
  }
});

it('keeps apart the tests of two runs that share their names', async () => {
  const report = await analyze([recording('e2e-green'), recording('e2e-red')]);
  expect(story(report)).toEqual(['image-pull:error', '>job-never-ran:error', 'job-failed:info']);
});
