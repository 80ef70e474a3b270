import { Api } from '@plot-armor/client';
import { checkDice, type Entry, entryFromWire, type WireEntry } from '@plot-armor/referee';
import { advance, emptyState, present, type State, viewFor } from '@plot-armor/referee/server';
import { discordStandIn } from '../rig/discord';
import { valueOf } from '../rig/servers';
import type { Findings } from './findings';
import type { Party } from './party';
import { revealedIn, SUSPECT } from './secrets';
import { fingerprint, fingerprintOf, type Witness } from './witness';

interface Row {
  id: string;
  sender: string | null;
  entries: WireEntry[];
}

/** A room as Postgres has it, read past the nodes and folded by this process's own referee. */
export interface Truth {
  rows: Row[];
  entries: Entry[];
  /** By seq. */
  states: State[];
}

export async function readTruth({ cluster, room, findings }: Party): Promise<Truth> {
  const rows = await cluster.postgres.sql<Row[]>`
    select id, sender, entries from commands where room_id = ${room.roomId} order by seq`;
  const entries = rows.flatMap((row) => row.entries.map(entryFromWire));
  const states = [emptyState];
  try {
    for (const entry of entries) states.push(advance(states.at(-1)!, entry));
  } catch (error) {
    findings.check('kept', false, () => `The log cannot be folded: ${(error as Error).message}`);
  }
  return { rows, entries, states };
}

/** Whether a client has all that it may see, with no snapshot asked for. */
export function hasCaughtUp({ connection, key }: Witness, { entries, states }: Truth): boolean {
  const { status, seq } = connection.state;
  return status === 'online' && entries.slice(seq).every((entry) => !present(states.at(-1)!, entry, key));
}

function auditCommands({ sent, findings, room }: Party, { rows, entries, states }: Truth): void {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const gap = entries.findIndex(({ event }, index) => event.seq !== index + 1);
  findings.check('kept', gap < 0, () => `The log has a gap or an overlap at ${gap + 1}`);
  const known = new Set(sent.map(({ command }) => command.id));
  const unsent = rows.filter(({ id, sender }) => sender !== null && !known.has(id));
  // The server moves for an NPC on autopilot, from the GM's seat.
  const isPiloted = ({ sender, entries: [first] }: Row): boolean => {
    const { autopilot } = states[first!.event.seq - 1]?.view ?? emptyState.view;
    return sender === room.seats[0].seatId && Object.keys(autopilot).length > 0;
  };
  const strays = unsent.filter((row) => !isPiloted(row));
  for (let moves = unsent.length - strays.length; moves > 0; moves--) findings.count('Moves of an autopilot');
  findings.check(
    'once',
    byId.size === rows.length && strays.length === 0,
    () => 'A command has a second row',
  );

  for (const { command, seatId, answer, copies } of sent) {
    const row = byId.get(command.id);
    const seq = row?.entries.at(-1)!.event.seq;
    const name = `${command.type} ${command.id}`;
    findings.check('kept', answer !== undefined, () => `${name} never got an answer`);
    for (const ack of [answer, ...copies.map(({ ack }) => ack)]) {
      if (!ack?.ok) continue;
      const stored = ack.seq === seq && row?.sender === seatId;
      findings.check('kept', stored, () => `${name} was acknowledged at ${ack.seq}, and is stored at ${seq}`);
    }
    // A copy may get through after the command was refused, but a stored command is never refused.
    if (answer?.ok === false)
      findings.check(
        'once',
        !seq || answer.seen < seq,
        () => `${name} is stored, yet got ${answer.error.code}`,
      );
    for (const { ack, late } of copies)
      if (late)
        findings.check(
          'once',
          ack.ok && ack.seq === seq,
          () => `${name}, resent, got ${JSON.stringify(ack)}`,
        );
  }
}

function auditWitness(witness: Witness, { entries, states }: Truth, findings: Findings): void {
  const { key } = witness;
  const name = `${key.seatId ?? 'The spectator'} in ${key.roomId}`;
  for (const [seq, versions] of witness.events) {
    const entry = entries[seq - 1];
    // As it was stored, or as it reads today, when its words may be hidden.
    const forms = entry
      ? [entry.event, present(states.at(-1)!, entry, key) ?? entry.event].map(fingerprintOf)
      : [];
    const same = [...versions].every((version) => forms.includes(version));
    findings.check('stored', same, () => `${name} saw an event ${seq} that the log does not have`);
  }
  for (const { from, seqs } of witness.sessions) {
    const due = entries
      .slice(from, seqs.at(-1) ?? from)
      .filter((entry) => present(states.at(-1)!, entry, key));
    const whole = due.map(({ event }) => event.seq).join() === seqs.join();
    findings.check('ordered', whole, () => `${name} got ${seqs} after a snapshot at ${from}`);
  }
  for (const { seq, fingerprint: held } of witness.views) {
    const same = seq < states.length && held === fingerprint(viewFor(states[seq]!, key));
    findings.check('agreed', same, () => `${name} had another view at ${seq}`);
  }
  const revealed = revealedIn(entries);
  for (const [word, seq] of witness.overheard)
    findings.check(
      'secret',
      (revealed.get(word) ?? Infinity) <= seq,
      () => `${name} was sent ${word} at ${seq}`,
    );
}

/** Holds all that a room's bots sent and saw, and all that each node now says, against the log. */
export async function audit(party: Party, truth: Truth): Promise<void> {
  const { cluster, findings, ruleset } = party;
  auditCommands(party, truth);
  for (const witness of party.witnesses) {
    const { key, connection } = witness;
    const due = fingerprint(viewFor(truth.states.at(-1)!, key));
    findings.check(
      'agreed',
      fingerprint(connection.state.view) === due,
      () => `A client in ${key.roomId} ended apart`,
    );
    for (const { url } of cluster.nodes) {
      const api = new Api({ url });
      const { seq, view } = await valueOf(api.view(key));
      findings.check('agreed', fingerprint(view) === due, () => `${url} has another view of ${key.roomId}`);
      witness.overhear(seq, view);
      for (const event of (await valueOf(api.wholeLog(key))).events) witness.see(event);
    }
    witness.noteFolded();
    auditWitness(witness, truth, findings);
  }
  const events = truth.entries.map(({ event }) => event);
  for (const event of events) {
    if (event.type !== 'poll.closed') continue;
    const votes = event.counts.reduce((sum, count) => sum + count);
    findings.check('voted', votes <= 1, () => `One spectator cast ${votes} votes in ${event.pollId}`);
  }
  for (const { verdict, findings: faults } of checkDice(ruleset, events).series)
    findings.check('dice', verdict !== 'failed', () => JSON.stringify(faults[0]));
  for (const { program } of cluster.nodes) {
    const logged = program.output.match(SUSPECT)?.[0] ?? program.output.match(party.room.watchKey)?.[0];
    findings.check('secret', !logged, () => `A node logged ${logged}`);
  }
}

/** A planted word reaches Discord only as the outcome of a duel, which makes each such post tell whose end it is. */
export async function auditPosts({ webhook, findings }: Party, { entries }: Truth): Promise<void> {
  const posts = (await discordStandIn()).posts.get(webhook) ?? [];
  posts.forEach(() => findings.count('Posts to Discord'));
  const revealed = revealedIn(entries);
  const results = entries
    .filter(({ event }) => ['duel.started', 'duel.ended'].includes(event.type))
    .map(({ event }) => JSON.stringify(event));
  for (const word of new Set(posts.join().match(SUSPECT))) {
    const timesIn = (texts: string[]): number => texts.filter((text) => text.includes(word)).length;
    findings.check('secret', revealed.has(word), () => `Discord was sent ${word}`);
    findings.check('posted', timesIn(posts) <= timesIn(results), () => `${word} was posted too often`);
  }
}
