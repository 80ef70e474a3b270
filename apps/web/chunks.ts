// How the pages' code is cut up, and what each page asks for at once. Left alone, the bundler cuts what pages share
// into over a hundred scraps, and a phone learns of each only when the one before it has arrived.
import type { Plugin, Rolldown } from 'vite';

/** Each chunk holds these files and all that they import, less what an earlier chunk holds. */
const CHUNKS = {
  base: /routes\/\+(layout|error)/,
  home: /routes\/\+page|lib\/pages\/home\/(?!OtherDeviceDialog)/,
  // These three are enough to open the socket, while the rest is still on its way.
  room: /routes\/r\/\[roomId\]\/(watch\/)?\+/,
  stage:
    /lib\/(pages\/table\/Table\.|show\/(stage|scene|reactions|audience\/Gallery)|table\/log\/|games\/.*\/game\.ts)/,
  seat: /lib\/(pages\/table\/TableMenu|(play|games\/.*)\/move\/|table\/(talk\/|safety\/|alerts\/TurnCall))/,
  // At a table with no GM, everyone has the tools and nobody has the run sheet.
  tools: /lib\/(pages\/table\/(GmTools|HostNotices)|games\/.*\/gm\/|play\/tournament\/StartMatches)/,
  gm: /lib\/play\/prep\//,
};

/** The chunks that the server names in the head of the page at each address. */
const FIRST_LOADS: Record<string, (keyof typeof CHUNKS)[]> = {
  '^/r/[^/]+/?$': ['base', 'home', 'room', 'stage', 'seat'],
  '^/r/[^/]+/(watch|overlay)/?$': ['base', 'home', 'room', 'stage'],
  '^/$': ['base', 'home'],
};

/** Those chunks with their styles, and SvelteKit's one-line files that lead to them. */
function filesOf(names: string[], chunks: Rolldown.OutputChunk[]): string[] {
  const named = names.flatMap((name) => chunks.filter((chunk) => chunk.name === name));
  const isNamed = (file: string): boolean => named.some(({ fileName }) => fileName === file);
  const routes = chunks.filter(
    ({ name, imports, moduleIds }) =>
      name.startsWith('nodes/') && moduleIds.length === 1 && imports.every(isNamed),
  );
  const styles = named.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
  return [...styles, ...[...named, ...routes].map(({ fileName }) => fileName)];
}

export const chunks: Plugin = {
  name: 'chunks',
  applyToEnvironment: ({ name }) => name === 'client',
  outputOptions: (options) => ({
    ...options,
    codeSplitting: { groups: Object.entries(CHUNKS).map(([name, test]) => ({ name, test })) },
  }),
  generateBundle(_, bundle) {
    const made = Object.values(bundle).filter((file) => file.type === 'chunk');
    const lists = Object.entries(FIRST_LOADS).map(([path, names]) => [path, filesOf(names, made)]);
    const source = JSON.stringify(Object.fromEntries(lists));
    this.emitFile({ type: 'asset', fileName: '_app/first-loads.json', source });
  },
};
