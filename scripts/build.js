// With no argument, builds the product. Arguments name the parts to build instead.
import { build, buildServer, buildTestSite, buildWeb, compileMessages, install } from './steps.js';
import { stop } from './tools.js';

const parts = { server: buildServer, web: buildWeb, 'test-site': buildTestSite };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown) stop(`There is no part named ${unknown}. The parts are ${Object.keys(parts).join(', ')}.`);

if (asked.length === 0) {
  await build();
} else {
  await install();
  await compileMessages();
  await Promise.all(asked.map((name) => parts[name]()));
}
