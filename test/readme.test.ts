import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, rayops } from './support/cli.js';

it("shows the real output of the README's first command", () => {
  const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
  const [, args] = /npm ci && node bin\/rayops\.js (.*)/.exec(readme);
  const [, shown] = /```text\n(.*?)```/s.exec(readme);
  expect(rayops(args.split(' ')).stdout.slice(0, shown.length)).toBe(shown);
});
