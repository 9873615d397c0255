// What any tool built on the TypeScript checker pays before its own work starts: a Program from the
// roots, and the declaration behind each component tag in the app's files.
//
//   node baseline.cjs TYPESCRIPT_FOLDER TSCONFIG ROOT...
const { dirname } = require('node:path');

const [typescript, tsconfig, ...roots] = process.argv.slice(2);
const ts = require(typescript);

function compilerOptions() {
  const { config, error } = ts.readConfigFile(tsconfig, ts.sys.readFile);
  if (error) throw new Error(ts.flattenDiagnosticMessageText(error.messageText, '\n'));
  // Only the roots and what they import count, so no folder is searched for `include`.
  const host = { ...ts.sys, readDirectory: () => [] };
  return ts.parseJsonConfigFileContent(config, host, dirname(tsconfig), { noEmit: true }, tsconfig).options;
}

function componentTags(file) {
  const tags = [];
  const pending = [file];
  while (pending.length > 0) {
    const node = pending.pop();
    if (ts.isJsxOpeningLikeElement(node) && !/^[a-z]/.test(node.tagName.escapedText ?? '')) tags.push(node.tagName);
    ts.forEachChild(node, (child) => void pending.push(child));
  }
  return tags;
}

const program = ts.createProgram(roots, compilerOptions());
const checker = program.getTypeChecker();

function isDeclared(tag) {
  const named = checker.getSymbolAtLocation(tag);
  const target = named && named.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
  return Boolean(target?.declarations?.length);
}

const appFiles = program
  .getSourceFiles()
  .filter(({ fileName, isDeclarationFile }) => !isDeclarationFile && !/\/node_modules\/|\.json$/.test(fileName));
const tags = appFiles.flatMap(componentTags);
console.log(JSON.stringify({ appFiles: appFiles.length, tags: tags.length, resolved: tags.filter(isDeclared).length }));
