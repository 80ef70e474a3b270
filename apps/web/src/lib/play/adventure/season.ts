// The episodes that follow a game's pilot. They are ordinary adventure files, whose returning NPCs show where a table
// has got to, and in which language it plays.
import type { AdventureFile } from '@plot-armor/protocol/adventure-file';
import { nameKey, type View } from '@plot-armor/referee';

const addresses = import.meta.glob<string>('./*/*/*.json', {
  base: '../../../../../../packages/messages/seasons',
  query: '?url',
  import: 'default',
  eager: true,
});

export interface Episode {
  title: string;
  address: string;
}

/** Whether the table has met most of those who return in this episode, and none of those who are new in it. */
function isNext({ characters }: View, { npcs }: AdventureFile): boolean {
  const names = new Set(Object.values(characters).map(({ name }) => nameKey(name)));
  const met = npcs.filter(({ sheet }) => names.has(nameKey(sheet.name)));
  const returning = npcs.filter((npc) => npc.returning);
  return met.every((npc) => npc.returning) && met.length * 2 > returning.length;
}

/** The first episode of its game's season that this table is ready for, if there is one. */
export async function nextEpisode(view: View): Promise<Episode | null> {
  const ofGame = Object.keys(addresses).filter((path) => path.startsWith(`./${view.room.ruleset}/`));
  for (const path of ofGame.sort()) {
    const address = addresses[path]!;
    const file = (await (await fetch(address)).json()) as AdventureFile;
    if (isNext(view, file)) return { title: file.title ?? '', address };
  }
  return null;
}
