// Runs the app's own `tsc` on a probe. The command line is the one interface that TypeScript 5, 6 and 7 share.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export default function compile({ scratch, tsc, files }) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(scratch, name), text);
  const run = spawnSync(process.execPath, [tsc, '--project', '.', '--pretty', 'false'], {
    cwd: scratch,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (run.error) throw run.error;
  return run.stdout || (run.stderr.match(/^\w*Error\b.*/m)?.[0] ?? run.stderr);
}
