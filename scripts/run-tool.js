import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

/** Runs a package's script with this Node, since the shims in `.bin` need a shell on Windows. */
export async function runTool(script, args) {
  const [code] = await once(
    spawn(process.execPath, [join('node_modules', script), ...args], { stdio: 'inherit' }),
    'exit',
  );
  if (code !== 0) throw new Error(`${script} failed`);
}
