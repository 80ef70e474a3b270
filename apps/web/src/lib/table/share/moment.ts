import type { Result } from '@plot-armor/client';
import { episodeName, logLineOf } from '@plot-armor/messages';
import type { ShareBody } from '@plot-armor/protocol';
import {
  episodesOf,
  finishedDuels,
  lineOf,
  rulesOf,
  sidesOf,
  type Backdrop,
  type EventOf,
  type EventType,
  type TableEvent,
} from '@plot-armor/referee';
import type { Game } from '$lib/room/game';
import { readEvents } from '$lib/room/read-events';
import type { Room } from '$lib/room/room.svelte';
import type { Card } from '$lib/ui/art/CardFace.svelte';
import { faceOf, type Face } from '$lib/ui/art/face';
import { suggestedBackdrop } from '$lib/ui/art/places/suggest';
import { isMoment } from './public';

/** A card, with the address of its own picture if it has one. */
export interface PicturedCard extends Card {
  src?: string | null;
}

/** All that goes into the picture of one line. */
export interface Moment {
  /** The show's title, and under it the episode and the scene. */
  show: string;
  when: string;
  scenery: { src: string | null; backdrop: Backdrop };
  /** The name of a colour among the page's tokens. */
  accent: 'challenger' | 'defender' | 'gold';
  speaker?: string;
  face?: Face;
  words: string;
  /** Smaller words under those: how the roll went, or what the result means. */
  caption?: string;
  card?: PicturedCard;
  dice: { sides: number; face: number; tone: string }[];
  /** The finished duel or episode whose replay holds it. */
  replay?: ShareBody;
}

/** A turn's card, words and roll are looked for among this many events on either side. */
const TURN_REACH = 60;
const TURN: EventType[] = ['card.played', 'card.named', 'creature.attacked', 'move.declared', 'roll.made'];
const LANDMARKS: EventType[] = ['scene.ended', 'episode.ended', 'duel.started', 'duel.ended'];

/** The line, and the rest of its character's turn if it is part of one. */
function turnOf(event: TableEvent, around: TableEvent[]): TableEvent[] {
  if (!event.inDuel || !TURN.includes(event.type) || !('characterId' in event)) return [event];
  const inDuel = around.filter(({ inDuel }) => inDuel === event.inDuel);
  const ends = inDuel.filter(({ type }) => type === 'roll.made' || type === 'move.passed');
  const after = ends.findLast(({ seq }) => seq < event.seq)?.seq ?? 0;
  const upTo = ends.find(({ seq }) => seq >= event.seq)?.seq ?? Infinity;
  const isOwn = (each: TableEvent): boolean =>
    TURN.includes(each.type) && 'characterId' in each && each.characterId === event.characterId;
  return [event, ...inDuel.filter((each) => each.seq > after && each.seq <= upTo && isOwn(each))];
}

function cardOf(event: TableEvent, room: Room): PicturedCard | undefined {
  if (event.type === 'card.named') return { name: event.name, emblem: event.emblem };
  if ('card' in event && typeof event.card === 'object' && event.card && 'picture' in event.card)
    return { ...event.card, src: room.picture(event.card.picture) };
  return undefined;
}

/** A duel's replay gives away less than an episode's, so it comes first. */
function replayOf(event: TableEvent, landmarks: TableEvent[], room: Room): ShareBody | undefined {
  const during = finishedDuels(landmarks).filter((end) => end.startedAt <= event.seq && event.seq <= end.seq);
  const duel = event.inDuel
    ? during.find(({ duelId }) => duelId === event.inDuel)
    : during.length === 1 && during[0];
  if (duel) return { seq: duel.startedAt };
  const episode = episodesOf(room.view, landmarks).find(({ before = 0 }) => event.seq < before);
  return episode && { story: episode.story, episode: episode.episode };
}

function accentOf(event: TableEvent, characterId: string, landmarks: TableEvent[]): Moment['accent'] {
  const duel = landmarks.find((each) => each.type === 'duel.started' && each.duelId === event.inDuel);
  const isDefender = duel?.type === 'duel.started' && sidesOf(duel)[1]?.includes(characterId);
  return isDefender ? 'defender' : 'challenger';
}

function expressionOf(event: TableEvent, roll?: EventOf<'roll.made'>): string | undefined {
  if (event.type === 'chat.sent') return event.expression;
  if (event.type === 'conflict.settled') return event.won ? 'happy' : 'sad';
  if (event.type === 'duel.ended') return 'happy';
  return roll && (roll.successes > 0 ? 'happy' : 'shocked');
}

/**
 * Reads the line at `seq` again, with its scene and its turn. The GM reads as a spectator, so the server decides what
 * is public. It gives null for a line that is not.
 */
export async function readMoment(room: Room, game: Game, seq: number): Promise<Result<Moment | null>> {
  const { key, view } = room;
  const access = { key, view, as: room.isGm || room.as ? 'spectator' : undefined };
  const [around, landmarks] = await Promise.all([
    readEvents(access, undefined, { after: Math.max(0, seq - TURN_REACH), before: seq + TURN_REACH }),
    readEvents(access, LANDMARKS),
  ]);
  if (!around.ok) return around;
  if (!landmarks.ok) return landmarks;
  const standing = around.value.filter((each) => isMoment(each, view) || each.type === 'move.passed');
  const event = standing.find((each) => each.seq === seq);
  const line = event && logLineOf(game.log, event, view);
  if (!event || !line) return { ok: true, value: null };

  const { time } = view;
  const ended = landmarks.value.find((end) => end.type === 'scene.ended' && !end.struck && end.seq > seq);
  const scene =
    ended?.type === 'scene.ended'
      ? ended
      : { ...time.scene, story: time.story.number, episode: time.episode.number };
  const pictured = await readEvents(access, ['scene.pictured'], { after: scene.since, before: seq });
  if (!pictured.ok) return pictured;
  const scenery = pictured.value.filter((each) => each.type === 'scene.pictured').at(-1);

  const turn = turnOf(event, standing);
  const roll = turn.find((each) => each.type === 'roll.made');
  const said = event.type === 'chat.sent' ? event.text : turn.map(lineOf).find(Boolean)?.text;
  const card = turn.map((each) => cardOf(each, room)).find(Boolean);
  const rolled = roll && logLineOf(game.log, roll, view)?.text;
  const told = rolled ?? (event.type === 'chat.sent' ? undefined : line.text);
  const character = view.characters[line.characterId ?? ''];
  const isResult = line.tone === 'result';
  const moment: Moment = {
    show: view.room.title,
    when: [episodeName(view.room.ruleset, scene), scene.title].filter(Boolean).join(' · '),
    scenery: {
      src: room.picture(scenery?.picture),
      backdrop: scenery?.backdrop ?? suggestedBackdrop(scene.title),
    },
    accent: isResult || !character ? 'gold' : accentOf(event, character.id, landmarks.value),
    speaker: line.speaker ?? character?.name,
    face: character && faceOf(character, room, expressionOf(event, roll)),
    words: said ?? line.text,
    caption: said ? told : card ? (rolled === line.text ? undefined : rolled) : line.quote,
    card,
    dice:
      roll?.dice.map((face) => ({ sides: rulesOf(view).sides, face, tone: game.markDie(roll, face) })) ?? [],
    replay: replayOf(event, landmarks.value, room),
  };
  return { ok: true, value: moment };
}
