// Loads the app's catalogs through its own Vite, for app_catalogs.py.
// progress.jsonl gets a line when Vite is ready and one for each catalog, so it shows which module hung.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export default async function loadCatalogs({ vite, schema, catalogs, scratch }) {
  const record = (outcome) => appendFileSync(join(scratch, 'progress.jsonl'), `${JSON.stringify(outcome)}\n`);
  const shape = JSON.parse(readFileSync(schema, 'utf8'));
  const { createServer } = await import(pathToFileURL(join(vite, 'dist/node/index.js')).href);
  const server = await createServer({ logLevel: 'silent', plugins: [loadingOnly(join(scratch, 'vite'))] });
  record('ready');

  // Work that a module leaves running is no part of its catalog, and when it fails is a matter of chance.
  process.removeAllListeners('uncaughtException').on('uncaughtException', () => {});
  for (const wanted of catalogs) {
    try {
      const module = await server.ssrLoadModule(wanted.module);
      const catalog = await module[wanted.export];
      if (catalog === undefined) record({ exports: Object.keys(module) });
      else record({ json: JSON.stringify(declaredPart(catalog, shape, shape), finiteNumbers) ?? 'null' });
    } catch (error) {
      record({ error: String(error?.message ?? error) });
    }
  }
}

// Runs after the app's config and plugins, and takes back whatever would listen, watch, prebundle or write.
function loadingOnly(cacheDir) {
  const withoutPrebundling = (config) => {
    config.optimizeDeps = { ...config.optimizeDeps, noDiscovery: true, include: [] };
  };
  const settle = (config) => {
    config.cacheDir = cacheDir;
    config.appType = 'custom';
    config.server = { ...config.server, middlewareMode: true, hmr: false, ws: false, watch: null, warmup: {} };
    delete config.server.https;
    withoutPrebundling(config);
  };
  return {
    name: 'oui:loading-only',
    enforce: 'post',
    config: { order: 'post', handler: settle },
    configEnvironment: { order: 'post', handler: (_name, environment) => withoutPrebundling(environment) },
  };
}

// Only the keys that the schema names: a catalog in code also holds its handlers and state.
function declaredPart(value, schema, root) {
  const { items, properties } = schema.$ref ? root.definitions[schema.$ref.split('/').pop()] : schema;
  if (Array.isArray(value)) return items ? value.map((item) => declaredPart(item, items, root)) : value;
  if (!properties || typeof value !== 'object' || value === null) return value;
  const members = Object.entries(properties).map(([key, part]) => [key, declaredPart(value[key], part, root)]);
  return Object.fromEntries(members);
}

// JSON.stringify would quietly write null. An infinite bound is the same as none.
function finiteNumbers(key, value) {
  if (typeof value !== 'number' || Number.isFinite(value)) return value;
  if (value === Infinity && /^(exclusive)?max/i.test(key)) return undefined;
  if (value === -Infinity && /^(exclusive)?min/i.test(key)) return undefined;
  throw new Error(`its \`${key}\` is ${value}, which JSON cannot hold`);
}
