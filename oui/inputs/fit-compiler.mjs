// Runs the app's own `tsc` on a probe. The command line is the one interface that TypeScript 5, 6 and 7 share.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

export default function compile({ scratch, tsc, files }) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(scratch, name), text);
  // Node's four helper threads slow the compiler down where they have no cores of their own.
  const helpers = `--v8-pool-size=${Math.min(Math.max(cpus().length - 1, 1), 4)}`;
  const run = spawnSync(process.execPath, [helpers, tsc, '--project', '.', '--pretty', 'false'], {
    cwd: scratch,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (run.error) throw run.error;
  return run.stdout || (run.stderr.match(/^\w*Error\b.*/m)?.[0] ?? run.stderr);
}
