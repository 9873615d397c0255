// Runs one script for node.py. The outcome goes to a file, since the code that the script loads may print anything.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';

const [script, scratch, parent] = process.argv.splice(2);

// If oui is killed it cannot end us. The watch has its own thread so that it outlasts an endless loop, and it keeps
// the process alive so that a promise that never settles meets the time limit.
new Worker(
  `import('node:worker_threads').then(({ workerData: parent }) => setInterval(() => {
    try {
      process.kill(parent, 0);
    } catch {
      process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL');
    }
  }, 250));`,
  { eval: true, workerData: Number(parent) },
);

function finish(outcome) {
  writeFileSync(join(scratch, 'outcome.part'), JSON.stringify(outcome));
  renameSync(join(scratch, 'outcome.part'), join(scratch, 'outcome.json'));
  process.exit(0);
}

const fail = (error) => finish({ error: String(error?.message ?? error) });
process.on('uncaughtException', fail);

const request = JSON.parse(readFileSync(join(scratch, 'request.json'), 'utf8'));
import(pathToFileURL(script).href)
  .then((module) => module.default(request))
  .then((answer) => finish({ answer: answer ?? null }))
  .catch(fail);
