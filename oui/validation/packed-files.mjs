// Lists what npm would pack, with the library that npm itself uses. `npm pack` will not do: before npm 11 it runs
// the package's `prepare` script even under --ignore-scripts.
import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

function packlistOfNpm(command) {
  // A version manager's `npm` is only a shim; the real one is beside Node.
  const beside = ['../lib', '.'].map((each) => join(dirname(process.execPath), each, 'node_modules/npm/package.json'));
  for (const file of [...(command ? [realpathSync(command)] : []), ...beside]) {
    try {
      return createRequire(file)('npm-packlist');
    } catch (error) {
      if (error.code !== 'MODULE_NOT_FOUND') throw error;
    }
  }
  throw new Error('npm is not installed');
}

export default function packedFiles({ folder, workspace, npm }) {
  const path = resolve(folder);
  const declared = JSON.parse(readFileSync(join(path, 'package.json'), 'utf8').replace(/^\uFEFF/, ''));
  if (typeof declared.bin === 'string') declared.bin = { command: declared.bin };
  const tree = { path, package: declared, isProjectRoot: true, edgesOut: new Map() };
  return packlistOfNpm(npm)(tree, { path, ...(workspace && { prefix: resolve(workspace), workspaces: [path] }) });
}
