// ESLint rules that hold the layout which docs/architecture.md describes.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const IMPORT = /\b(?:from|import\(?)\s*'([^']+)'/g;
const SOURCE = /(?<!\.test)\.(ts|svelte)$/;

/** The path of what `file` imports as `specifier`, in steps from `root`. Empty for anything outside it. */
function target(root, file, specifier) {
  const path = specifier.startsWith('$lib/')
    ? join(root, specifier.slice('$lib/'.length))
    : specifier.startsWith('.') && resolve(dirname(file), specifier);
  const steps = path ? stepsTo(root, [`${path}.ts`, join(path, 'index.ts')].find(existsSync) ?? path) : [];
  return steps[0] === '..' ? [] : steps;
}

const stepsTo = (root, path) => relative(root, path).split(sep);

function onImport(context, check) {
  const [{ root, typesAreFree }] = context.options;
  const visit = ({ type, source, importKind, exportKind }) => {
    if (typesAreFree && (type === 'TSImportType' || (importKind ?? exportKind) === 'type')) return;
    if (typeof source?.value !== 'string') return;
    const to = target(root, context.filename, source.value);
    const message = to.length > 0 && check(stepsTo(root, context.filename), to);
    if (message) context.report({ node: source, message });
  };
  return {
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType': visit,
  };
}

/** `order` lists the folders of `root` from the lowest layer up. Each imports only itself and those before it. All but the lowest may import the `registries`. */
const layers = {
  meta: { schema: false },
  create(context) {
    const [{ order, registries }] = context.options;
    const isRegistry = (steps) => registries !== undefined && new RegExp(registries).test(steps.join('/'));
    return onImport(context, (from, to) => {
      if (from[0] === order[0] && isRegistry(to)) return `${from[0]}/ may import nothing but itself.`;
      if (isRegistry(from) || isRegistry(to)) return null;
      const stray = [from, to].find(([top]) => !order.includes(top));
      if (stray) return `${stray.join('/')} is in no layer. The layers are ${order.join(', ')}.`;
      if (order.indexOf(from[0]) < order.indexOf(to[0])) return `${from[0]}/ may not import ${to[0]}/.`;
      const inGame = (steps) => steps[0] === 'games' && steps.length > 2;
      if (inGame(to) && !(inGame(from) && from[1] === to[1]) && !(from[0] === 'games' && from.length === 2))
        return "Only a registry may import a game's folder from outside it.";
      return null;
    });
  },
};

/** An import joins the two entries of the deepest folder that holds both its ends. */
function edge(from, to) {
  const depth = from.findIndex((step, index) => step !== to[index]) + 1;
  return [from, to].map((steps) => steps.slice(0, depth).join('/'));
}

const graphs = new Map();

function graphOf(root) {
  if (graphs.has(root)) return graphs.get(root);
  const graph = new Map();
  for (const name of readdirSync(root, { recursive: true }).filter((each) => SOURCE.test(each))) {
    const file = join(root, name);
    for (const [, specifier] of readFileSync(file, 'utf8').matchAll(IMPORT)) {
      const steps = target(root, file, specifier);
      if (steps.length === 0) continue;
      const [from, to] = edge(stepsTo(root, file), steps);
      graph.set(from, (graph.get(from) ?? new Set()).add(to));
    }
  }
  graphs.set(root, graph);
  // An editor keeps ESLint running while the files change.
  setTimeout(() => graphs.delete(root), 5000).unref();
  return graph;
}

function pathBetween(graph, start, end) {
  const paths = new Map([[start, [start]]]);
  for (const [node, path] of paths)
    for (const next of graph.get(node) ?? []) if (!paths.has(next)) paths.set(next, [...path, next]);
  return paths.get(end);
}

/** Given to the rule as an option, so that ESLint's cache forgets a cycle that another file's change has opened. */
export function entriesInCycles(root) {
  const graph = graphOf(root);
  return [...graph]
    .filter(([from, all]) => [...all].some((to) => pathBetween(graph, to, from)))
    .map(([from]) => from);
}

/** At every depth, no folder imports its way back to itself through its neighbours. */
const noFolderCycles = {
  meta: { schema: false },
  create(context) {
    const [{ root }] = context.options;
    const isFolder = (entry) => statSync(join(root, entry), { throwIfNoEntry: false })?.isDirectory();
    return onImport(context, (...ends) => {
      const [from, to] = edge(...ends);
      const back = pathBetween(graphOf(root), to, from);
      return back?.some(isFolder) && `This import closes a cycle: ${[from, ...back].join(' → ')}.`;
    });
  },
};

const VALUE_IMPORT = /^(?:import|export) (?!type )[^;]*?from '([^']+)'/gm;

/** The files that a file loads. Imports of types load nothing. */
function loadedBy(root, path) {
  const text = existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '';
  return [...text.matchAll(VALUE_IMPORT)]
    .map(([, name]) => target(root, join(root, path), name).join('/'))
    .filter(Boolean);
}

/** No file loads its way back to itself. */
const noFileCycles = {
  meta: { schema: false },
  create(context) {
    const [{ root }] = context.options;
    const known = new Map();
    const graph = { get: (path) => known.get(path) ?? known.set(path, loadedBy(root, path)).get(path) };
    return onImport(context, (from, to) => {
      const back = pathBetween(graph, to.join('/'), from.join('/'));
      return back && `This import closes a cycle: ${back.join(' → ')}.`;
    });
  },
};

/** A game's id, in a string or an import's path, stays inside folders of that name. */
const noGameIds = {
  meta: { schema: false },
  create(context) {
    const [{ ids }] = context.options;
    const foreign = ids.filter((id) => !stepsTo(context.cwd, context.filename).includes(id));
    const check = (node, text) => {
      const id = foreign.find((each) => String(text).includes(each));
      if (id)
        context.report({ node, message: `Only the game's own folder and the registries may name ${id}.` });
    };
    return {
      'Literal, SvelteLiteral': (node) => check(node, node.value),
      TemplateElement: (node) => check(node, node.value.raw),
    };
  },
};

export default {
  rules: {
    layers,
    'no-folder-cycles': noFolderCycles,
    'no-file-cycles': noFileCycles,
    'no-game-ids': noGameIds,
  },
};
