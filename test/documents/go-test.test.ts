import { describe, expect, it } from 'vitest';
import { readText, readValues, SAMPLES } from './read.js';

const results = (tests) => tests.map(({ name, result }) => `${result} ${name}`);

describe('go test -v', () => {
  it("gives a subtest that failed through its parent the parent's assertion, and its time", () => {
    const { tests, unread } = readText(SAMPLES.goTest);
    expect([tests.length, unread]).toEqual([7, 0]);
    const failure = {
      at: Date.parse('2026-12-25T08:28:58.001Z'),
      message: expect.stringMatching(/^Timed out after 120.001s.\nExpected\n.*Initializing\nto equal\n.*Running$/),
      evidence: { line: 18, text: 'Timed out after 120.001s.' },
    };
    expect(tests.filter(({ result }) => result === 'fail')).toMatchObject([
      { name: 'TestRayJobSuspend', seconds: 120.19, failure },
      { name: expect.stringMatching(/^TestRayJobSuspend\/Suspend/), failure },
    ]);
  });

  it('keeps the output of parallel tests apart', () => {
    for (const { name, output } of readText(SAMPLES.goTest).tests) {
      const other = name.startsWith('TestRayJobSuspend') ? 'dbt24' : 'qvxq2';
      expect(JSON.stringify(output)).not.toContain(other);
      if (!name.includes('/')) expect(output.length).toBeGreaterThan(5);
    }
  });

  it.each([
    ['the next timed line', 'Expected', '10:03:00'],
    ['the next timed line, when the timeout would end after it', 'Timed out after 300.000s.', '10:03:00'],
    ['the last timed line and the timeout', 'Timed out after 60.000s.', '10:01:00'],
  ])('times a failure by %s', (_, assertion, time) => {
    const { tests } = readText(`=== RUN   TestA
    a_test.go:1: [2026-01-05T10:00:00Z] waiting
    a_test.go:2: 
        ${assertion}
    a_test.go:3: [2026-01-05T10:03:00Z] cleaning up
--- FAIL: TestA (180.00s)`);
    expect(tests[0]?.failure?.at).toBe(Date.parse(`2026-01-05T${time}Z`));
  });

  it("finds Gomega's words below a long description, and not in a later message", () => {
    const { tests } = readText(`=== RUN   TestA
    a_test.go:2: 
        creating
        the
        job
        Unexpected error:
    a_test.go:3: failed to clean up
--- FAIL: TestA (0.00s)`);
    expect(tests[0]?.failure?.message).toMatch(/^creating/);
  });

  it("reads testify's frame", () => {
    const { tests } = readText(`=== RUN   TestA
    a_test.go:9: 
        \tError Trace:\t/src/a_test.go:9
        \tError:      \tReceived unexpected error:
        \t            \tconnection refused
        \tTest:       \tTestA
        \tMessages:   \tcreating the job
--- FAIL: TestA (0.01s)`);
    expect(tests[0]?.failure).toMatchObject({
      message: 'Received unexpected error:\nconnection refused\ncreating the job',
      evidence: { line: 4 },
    });
  });

  it('keeps the assertion and both ends of a long output', () => {
    const chatter = Array.from({ length: 3000 }, (_, n) => `    a_test.go:1: step ${n}`);
    const assertion = '    a_test.go:2: \n        Unexpected error:';
    const [test] = readText(
      ['=== RUN   TestA', ...chatter, assertion, ...chatter, '--- FAIL: TestA (1s)'].join('\n'),
    ).tests;
    expect(test?.failure?.message).toBe('Unexpected error:');
    expect(test?.output.length).toBeLessThanOrEqual(750);
    expect([test?.output[0]?.evidence.line, test?.output.at(-1)?.evidence.line]).toEqual([2, 6003]);
  });

  it('fails the tests that a timeout names', () => {
    const { tests, unread } = readText(`=== RUN   TestPaused
=== PAUSE TestPaused
=== RUN   TestSlow
panic: test timed out after 30m0s
\trunning tests:
\t\tTestSlow (29m58s)

goroutine 7 [running]:
testing.(*M).startAlarm.func1()
\t/go/src/testing/testing.go:2484 +0x394
created by time.goFunc
\t/go/src/time/sleep.go:215 +0x2d
FAIL\texample.com/e2e\t1800.1s
FAIL`);
    expect(unread).toBe(0);
    expect(tests).toMatchObject([
      { name: 'TestSlow', result: 'fail', seconds: 1798, failure: { message: 'panic: test timed out after 30m0s' } },
    ]);
  });

  it("leaves logs and stray text within a test's output to others", () => {
    const others = ['{"level":"info","msg":"x"}', 'printed by the code under test', '    and indented'];
    expect(readText(['=== RUN   TestA', ...others, '--- PASS: TestA (0.00s)'].join('\n')).declined).toEqual(others);
  });

  it.each(['PASS', 'panic: boom', '    main.go:12: hello', '--- a rule ---'])(
    'leaves %j alone outside a run',
    (line) => {
      expect(readText(line).declined).toEqual([line]);
    },
  );
});

describe('go test without -v', () => {
  it('assigns output by its indentation', () => {
    const { tests, unread } = readText(`--- FAIL: TestA (0.02s)
    a_test.go:5: setting up
    --- FAIL: TestA/one (0.01s)
        a_test.go:9: got 1, want 2
        a_test.go:12: done
    --- FAIL: TestA/two (0.01s)
        a_test.go:9: got 3, want 4
FAIL
exit status 1
FAIL\texample.com/a\t0.1s
ok  \texample.com/b\t(cached)
?   \texample.com/c\t[no test files]`);
    expect(unread).toBe(0);
    expect(tests.map(({ failure }) => failure?.message)).toEqual([undefined, 'got 1, want 2', 'got 3, want 4']);
  });

  it('gives a panic to the test that it failed', () => {
    const { tests, unread } = readText(`--- FAIL: TestA (0.00s)
panic: runtime error: index out of range [recovered]
\tpanic: runtime error: index out of range

goroutine 6 [running]:
panic({0x50f1a0, 0xc000016108})
example.com/a.TestA(0xc000007860?)
\t/src/a_test.go:7 +0x1d`);
    expect(unread).toBe(0);
    expect(tests).toMatchObject([
      { name: 'TestA', failure: { message: expect.stringContaining('index out of range') } },
    ]);
  });

  it("leaves an earlier subtest's assertion in place when a later one panics", () => {
    const { tests } = readText(`--- FAIL: TestA (0.00s)
    --- FAIL: TestA/one (0.00s)
        a_test.go:9: got 1
    --- FAIL: TestA/two (0.00s)
panic: boom [recovered]`);
    expect(tests.slice(1).map(({ failure }) => failure?.message)).toEqual(['got 1', 'panic: boom [recovered]']);
  });

  it('reports a timeout that names no test', () => {
    expect(results(readText('panic: test timed out after 10m0s').tests)).toEqual(['fail (test binary)']);
  });
});

describe('go test -json', () => {
  const event = (second, Package, Action, Test?, rest?) => ({
    Time: `2026-01-05T11:00:0${second}+01:00`,
    Action,
    Package,
    ...(Test && { Test }),
    ...rest,
  });

  it('keeps packages apart, joins split lines, and takes times from the events', () => {
    const { tests, claimed } = readValues([
      event(0, 'a', 'run', 'TestA'),
      event(0, 'b', 'run', 'TestA'),
      event(0, 'a', 'output', 'TestA', { Output: '=== RUN   TestA\n' }),
      event(2, 'a', 'output', 'TestA', { Output: '    a_test.go:9: got 1, ' }),
      event(2, 'a', 'output', 'TestA', { Output: 'want 2\n' }),
      event(3, 'b', 'pass', 'TestA', { Elapsed: 3 }),
      event(4, 'a', 'output', 'TestA', { Output: '--- FAIL: TestA (4.00s)\n' }),
      event(4, 'a', 'fail', 'TestA', { Elapsed: 4 }),
      event(4, 'a', 'fail'),
    ]);
    expect(claimed).not.toContain(false);
    expect(tests).toMatchObject([
      { result: 'pass', output: [] },
      {
        seconds: 4,
        failure: { at: Date.parse('2026-01-05T10:00:02Z'), message: 'got 1, want 2', evidence: { line: 4 } },
      },
    ]);
  });

  it('fails the test that was running at a timeout', () => {
    const { tests } = readValues([
      event(0, 'a', 'run', 'TestA'),
      event(5, 'a', 'output', 'TestA', { Output: 'panic: test timed out after 5s\n' }),
      event(5, 'a', 'fail'),
    ]);
    expect(tests).toMatchObject([{ name: 'TestA', failure: { at: Date.parse('2026-01-05T10:00:05Z') } }]);
  });
});

describe('Ginkgo', () => {
  const log = '  2026-01-05T10:00:01Z\tINFO\treconciling';
  const suite = (body) => `=== RUN   TestAPIs
Running Suite: Controller Suite - /src
======================================
Random Seed: 1

Will run 3 of 3 specs
${body}
------------------------------

Summarizing 1 Failure:
  [FAIL] RayJob [It] resumes
  /src/job_test.go:45

Ran 3 of 3 Specs in 121.0 seconds
FAIL! -- 2 Passed | 1 Failed | 0 Pending | 0 Skipped
--- FAIL: TestAPIs (121.00s)
FAIL`;

  it('reads a failed spec as a subtest, and leaves the log within it', () => {
    const { tests, declined, disowned } = readText(
      suite(`••
------------------------------
• [FAILED] [120.003 seconds]
RayJob [It] resumes
/src/job_test.go:30

  Timeline >>
  STEP: Creating ml/train @ 01/05/26 10:00:00.5
${log}
  [FAILED] in [It] - /src/job_test.go:45 @ 01/05/26 10:02:00.503
  << Timeline

  [FAILED] Timed out after 120.001s.
  Expected
      <string>: Suspended
  In [It] at: /src/job_test.go:45 @ 01/05/26 10:02:00.503`),
    );
    expect([declined, disowned]).toEqual([[log], 0]);
    expect(tests).toMatchObject([
      {
        name: 'TestAPIs/RayJob resumes',
        seconds: 120.003,
        failure: {
          at: Date.parse('2026-01-05T10:02:00.503Z'),
          message: 'Timed out after 120.001s.\nExpected\n    <string>: Suspended',
        },
      },
      { name: 'TestAPIs', result: 'fail', failure: undefined },
    ]);
  });

  it('reads the specs and hooks that -v shows', () => {
    const { tests, unread } = readText(
      suite(`------------------------------
[BeforeSuite] 
/src/suite_test.go:20
[BeforeSuite] PASSED [5.0 seconds]
------------------------------
RayJob starts
/src/job_test.go:10
  STEP: Creating @ 01/05/26 10:00:00
• [0.5 seconds]
------------------------------
P [PENDING]
RayJob scales
/src/job_test.go:20
------------------------------
[AfterSuite] [FAILED] [1.0 seconds]
[AfterSuite] 
/src/suite_test.go:40

  [FAILED] could not stop
  In [AfterSuite] at: /src/suite_test.go:41 @ 01/05/26 10:02:00`),
    );
    expect(unread).toBe(0);
    expect(results(tests)).toEqual([
      'pass TestAPIs/RayJob starts',
      'skip TestAPIs/RayJob scales',
      'fail TestAPIs/[AfterSuite]',
      'fail TestAPIs',
    ]);
  });

  it("reads a panic's value and claims its stack", () => {
    const { tests, unread } = readText(
      suite(`------------------------------
RayJob panics
/src/job_test.go:8
• [PANICKED] [0.000 seconds]
RayJob [It] panics
/src/job_test.go:8

  [PANICKED] Test Panicked
  In [It] at: /src/job_test.go:8 @ 01/05/26 10:00:00

  nil map

  Full Stack Trace
    example.com/x.init.func2.3()
    \t/src/job_test.go:8 +0x25`),
    );
    expect(unread).toBe(0);
    expect(tests[0]).toMatchObject({
      name: 'TestAPIs/RayJob panics',
      failure: { message: 'Test Panicked\n\nnil map' },
    });
  });

  it('reads a failure of Ginkgo 1', () => {
    const { tests, unread } = readText(
      suite(`------------------------------
• Failure [3.0 seconds]
RayCluster
/src/cluster_test.go:10
  scales up [It]
  /src/cluster_test.go:20

  Timed out after 3.000s.

  /src/cluster_test.go:25`),
    );
    expect(unread).toBe(0);
    expect(tests[0]).toMatchObject({
      name: 'TestAPIs/RayCluster scales up',
      failure: { message: expect.stringMatching(/^Timed out after 3.000s/) },
    });
  });

  it('gives back text that only stood where a title could', () => {
    expect(readText(suite('------------------------------\nstray\ntext')).unread).toBe(2);
  });
});
