import { readFileSync } from 'node:fs';
import { Chance } from '@plot-armor/referee/testing';
import { HEAVIEST } from '../../games';
import { table } from '../../rig/markdown';
import { SocketIoWire, startsWith } from '../../rig/wire';
import { type DuelTable, plotArmor } from '../contenders/plot-armor';
import { seated } from '../nuisances/nuisance';
import { type Plan, Stand } from '../stand';

const AGES = {
  'Its first week': { npcs: 4, handouts: 2 },
  'A year': { npcs: 80, handouts: 40 },
};
const CARDS_IN_A_DECK = 14;
const UNDOS = 10;

/** The GM's guide in shuffled words, which compress a little worse than real prose, and never repeat a passage. */
function writer(): (letters: number) => string {
  const guide = readFileSync(new URL('../../../../../docs/gm-guide.md', import.meta.url), 'utf8');
  const words = guide.match(/\b[a-z]+\b/gi)!;
  const chance = new Chance('campaign');
  return (letters) => {
    let text = chance.pick(words)!;
    while (text.length < letters) text += ` ${chance.pick(words)}`;
    return text;
  };
}

/** Each NPC has notes and a deck of its own, and the table has been shown every handout. */
async function prepare(stand: Stand, duel: DuelTable, size: (typeof AGES)['A year']): Promise<void> {
  const write = writer();
  const card = (): object => ({ name: write(16), kind: 'trap', text: write(70), trigger: write(25) });
  const key = { roomId: duel.room.roomId, token: duel.room.seats[0].token };
  await seated(stand.server, key, async (send) => {
    for (let count = 0; count < size.npcs; count++) {
      const sheet = { ...HEAVIEST.sheet, name: write(12) };
      const cards = Array.from({ length: CARDS_IN_A_DECK }, card);
      const { id } = await send({ type: 'character.create', npc: true, sheet, cards });
      await send({ type: 'character.note', characterId: id, text: write(200) });
    }
    for (let count = 0; count < size.handouts; count++) {
      const { id } = await send({ type: 'handout.write', title: write(20), text: write(1500) });
      await send({ type: 'handout.reveal', handoutId: id });
    }
  });
}

/** Joins as the pages do. The first `presence` follows the snapshot, in whichever form that came. */
async function join({ url, room }: DuelTable, token: string): Promise<SocketIoWire> {
  const wire = new SocketIoWire(url, { roomId: room.roomId, token, compact: true });
  await wire.next((frame) => startsWith(frame, '42["presence"'));
  return wire;
}

/** The kilobytes of the GM's join, of a spectator's, and of the heaviest of a few undos to that spectator. */
async function weigh(stand: Stand, duel: DuelTable): Promise<number[]> {
  const { roomId, seats, watchKey } = duel.room;
  const [gm, spectator] = await Promise.all([join(duel, seats[0].token), join(duel, watchKey)]);
  const joins = [gm.bytesRead, spectator.bytesRead];
  const undos: number[] = [];
  await seated(stand.server, { roomId, token: seats[0].token }, async (send) => {
    while (undos.length < UNDOS) {
      const before = spectator.bytesRead;
      const told = spectator.next((frame) => !frame.includes('"presence"') && frame.length > 100);
      await Promise.all([send({ type: 'action.undo' }), told]);
      undos.push(spectator.bytesRead - before);
    }
  });
  await Promise.all([gm.close(), spectator.close()]);
  return [...joins, Math.max(...undos)].map((bytes) => bytes / 1000);
}

export async function campaign(plan: Plan): Promise<void> {
  const builds = [plotArmor(HEAVIEST)];
  if (plan.against) builds.push(plotArmor(HEAVIEST, { name: 'The other build', file: plan.against }));
  const rows: (string | number)[][] = [];
  for (const build of builds) {
    const stand = await Stand.start(build, plan);
    for (const [age, size] of Object.entries(AGES)) {
      const [duel] = (await stand.open(1, 3)) as [DuelTable];
      await prepare(stand, duel, size);
      await duel.grow(duel.events + 200);
      await duel.close();
      rows.push([build.name, age, ...(await weigh(stand, duel))]);
    }
    await stand.stop();
  }
  const head = ['Server', 'The campaign', "kB of the GM's join", "Of a spectator's", 'Of an undo, to each'];
  console.log(`### A campaign on the wire\n\n${table(head, rows)}\n`);
}
