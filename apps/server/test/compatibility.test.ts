import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const at = (path) => new URL(`../../../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), 'utf8');

test('every package still exports each name, value or type, that it was released with', () => {
  const released = Object.entries<string[]>(
    JSON.parse(read('packages/referee/released/exports-b04a40d.json')),
  );
  const files = released.map(([entry]) => {
    const [name, ...subpath] = entry.split('/');
    const { exports } = JSON.parse(read(`packages/${name}/package.json`));
    return fileURLToPath(at(`packages/${name}/${exports[['.', ...subpath].join('/')]}`));
  });
  const program = ts.createProgram(files, {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const lost = released.flatMap(([entry, names], index) => {
    const today = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(files[index])),
    );
    return names
      .filter((name) => !today.some((symbol) => symbol.name === name))
      .map((name) => `${entry}: ${name}`);
  });
  expect(lost).toEqual([]);
});

test('the fixtures of the first release hold all 95 of its event types', () => {
  const dumps = ['v1', 'v1-rare']
    .map((folder) => read(`apps/server/test/fixtures/${folder}/database.sql`))
    .join();
  expect(new Set(dumps.match(/(?<="type": ?")\w+\.\w+(?=")/g)).size).toBe(95);
});
