import { expect } from 'vitest';
import { rayops } from '../support/cli.js';
import { Log } from '../support/log.js';

export function built(build) {
  const log = new Log();
  build(log);
  return log.input().content;
}

export function json(args, input = '') {
  const { status, stdout, stderr } = rayops([...args, '--format', 'json'], { input });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** The text output, wide enough that nothing wraps. */
export function text(args, input = '') {
  return rayops(args, { input, env: { COLUMNS: '400' } }).stdout;
}

/** More than the commands hold, in lines about `object`. */
export function flood(object, from) {
  const padding = 'x'.repeat(100_000);
  for (let index = 0; index < 700; index++) object.pass(from + index / 100, ['Padding', { padding }]);
}
