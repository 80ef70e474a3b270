const MEGABYTE = 1_000_000;

/** Size limits of the wire. The referee holds those of the table: names, seats, characters. */
export const LIMITS = {
  /** One socket message or JSON request. */
  messageBytes: MEGABYTE,
  logPage: 500,
  searchPage: 50,
  /** The characters of what is searched for. */
  searchWords: 200,
  /** The events that come with a snapshot. */
  snapshotPage: 50,
  spectators: 10_000,
  /** One spectator's suggestions are this far apart, after the first few. */
  suggestionSeconds: 10,
  socketsPerSeat: 50,
  /** The tables that one browser's cookies hold. More would not fit in a header that proxies pass. */
  keptTables: 60,
  /** The devices that get one seat's pushes. */
  pushDevices: 5,
  /** A table's news counts no further. */
  unreadLines: 50,
  /** In all the tables of a handout. */
  handoutCells: 4000,
  /** Quotes and lists inside each other. A list counts as two. */
  handoutDepth: 20,
  pictureBytes: 10 * MEGABYTE,
  /** Of the file as sent, all frames together. */
  picturePixels: 64_000_000,
  /** The longer side of a picture as kept. */
  pictureSide: 1600,
  roomPictures: 1000,
  roomPictureBytes: 50 * MEGABYTE,
} as const;

/** The parts of markdown-it that `boundHandouts` uses. */
interface Markdown {
  set(options: object): unknown;
  core: { ruler: { before(rule: string, name: string, run: (state: { src: string }) => void): void } };
  block: { ruler: Record<'enable' | 'disable', (rule: string) => unknown> };
}

/** About as many as a text's tables have, and at least half. Markdown fills short rows up, so few letters can make many cells. */
function tableCells(text: string): number {
  let cells = 0;
  for (const block of text.split(/\n[ \t]*\n/)) {
    const lines = block.split('\n');
    cells += lines.length * Math.max(...lines.map((line) => line.split('|').length - 1));
  }
  return cells;
}

/** A markdown-it plugin, for the server and the page alike. Past the limit, a handout's tables are shown as typed. */
export function boundHandouts(markdown: Markdown): void {
  markdown.set({ maxNesting: LIMITS.handoutDepth });
  markdown.core.ruler.before('block', 'bound_tables', ({ src }) => {
    markdown.block.ruler[tableCells(src) > LIMITS.handoutCells ? 'disable' : 'enable']('table');
  });
}
