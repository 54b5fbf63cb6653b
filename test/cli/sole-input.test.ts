import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { analyze } from '../../dist/index.js';
import { copiesOf } from '../../scripts/bench/scale.js';
import { BIN, plainEnv, ROOT, rayops, recordedText, scratch } from '../support/cli.js';

const ARGS = ['analyze', '--format', 'json'];
/** Long enough for another thread to take over the reading. */
const LONG_LOG = [...copiesOf(recordedText('e2e-green'), 30e6)].join('');

function inShell(script, folder, bin = BIN) {
  const options = { cwd: folder, env: plainEnv(), encoding: 'utf8', timeout: 50_000, maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, bin, ...ARGS], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

describe.skipIf(process.platform === 'win32')('a long stdin', () => {
  let ofFile = '';
  function setUp(files = {}) {
    const folder = scratch({ stdin: LONG_LOG, ...files });
    ofFile ||= rayops([...ARGS, 'stdin'], { cwd: folder }).stdout;
    expect(JSON.parse(ofFile).inputs).toMatchObject([{ lines: LONG_LOG.split('\n').length - 1, unparsed: 0 }]);
    return folder;
  }

  it.each([
    ['a pipe', 'cat stdin | "$@"'],
    ['a redirected file', '"$@" < stdin'],
  ])('gives the report of the file, from %s', (_, script) => {
    expect(inShell(script, setUp()) === ofFile).toBe(true);
  });

  it('gives it when compressed', () => {
    const folder = setUp({ packed: gzipSync(LONG_LOG, { level: 0 }) });
    expect(inShell('cat packed | "$@"', folder) === ofFile).toBe(true);
  });

  it('gives it from a pipe that cannot block', () => {
    // Opening Node's stream is what makes a pipe non-blocking. The pause then leaves it empty.
    const folder = setUp({ 'open.cjs': 'process.stdin' });
    const script = '(head -n 100 stdin; sleep 1; tail -n +101 stdin) | NODE_OPTIONS="-r ./open.cjs" "$@"';
    expect(inShell(script, folder) === ofFile).toBe(true);
  });

  it('gives it when the thread cannot start', () => {
    const folder = setUp();
    for (const part of ['bin', 'dist']) cpSync(join(ROOT, part), join(folder, part), { recursive: true });
    rmSync(join(folder, 'dist/reading-worker.cjs'));
    expect(inShell('cat stdin | "$@"', folder, join(folder, 'bin/rayops.js')) === ofFile).toBe(true);
  });
});

describe.skipIf(process.platform === 'win32')('a long and untidy log', () => {
  function untidyLog() {
    const lines = [...copiesOf(recordedText('e2e-red'), 52e6)].join('').trimEnd().split('\n');
    const untidy = lines.map((line, index) => {
      if (index % 20_000 === 19_999) return `${line.slice(0, -1)},"dump":"${'é'.repeat(700_000)}"}`;
      if (index % 7000 === 6999) return line.slice(0, 30);
      if (index % 5000 > 4900) return `\u001b[32m${line}\u001b[0m`;
      return index % 3000 > 2000 ? `${line}\r` : line;
    });
    return { content: untidy.join('\n'), lines: lines.length };
  }

  it('gives the report of the library, which uses no thread, from a file and from a pipe', async () => {
    const { content, lines } = untidyLog();
    const folder = scratch({ stdin: content });
    const expected = await analyze({ name: 'stdin', content });
    expect(expected.inputs).toMatchObject([{ lines, unparsed: Math.floor(lines / 7000) }]);
    for (const script of ['"$@" stdin', 'cat stdin | "$@"'])
      expect(JSON.stringify(JSON.parse(inShell(script, folder))) === JSON.stringify(expected), script).toBe(true);
  });
});

describe.skipIf(process.platform === 'win32')('a writer that is not done', () => {
  it('may feed stdin and a named pipe at once', () => {
    const folder = scratch({ log: recordedText('e2e-green') });
    const { inputs } = JSON.parse(inShell('mkfifo copy; tee copy < log | "$@" - copy', folder));
    expect(inputs.map(({ name }) => name)).toEqual(['copy', 'stdin']);
  });

  const brokenArchive = () => {
    const packed = gzipSync(LONG_LOG, { level: 0 });
    return Buffer.concat([packed.subarray(0, 25e6), Buffer.alloc(1.2e6, 0xff)]);
  };

  it.each([
    ['bytes that are not text', () => Buffer.alloc(400_000), 2],
    ['a long archive that breaks off', brokenArchive, 0],
  ])('does not hold up the exit after %s', async (_, content, status) => {
    const child = spawn(process.execPath, [BIN, ...ARGS], { env: plainEnv(), stdio: ['pipe', 'ignore', 'ignore'] });
    onTestFinished(() => {
      child.stdin.destroy();
    });
    child.stdin.on('error', () => {}).write(content());
    expect((await once(child, 'exit'))[0]).toBe(status);
  });
});
