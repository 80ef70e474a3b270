import {
  type Character,
  type Command,
  emptyView,
  hasGm,
  inOrder,
  isSeated,
  recast,
  runSheetOf,
} from '@plot-armor/referee';
import { belongings, adventureParts } from '../../games';
import { bringsPlayers, type TablePart } from '../../table-parts';
import { collectPictures, isBlank, withPictures } from '../envelope';
import { isInPlay, withChosenContents } from './contents';
import { packSettings, settingCommands } from './settings';
import { libraryOf, mapInTurns, type Source } from './source';
import { noteCommands, type Step } from './steps';

/** Its view is that of the new table's maker, so nothing moves that they may not know. */
export interface Move extends Source {
  maker: string;
  parts: readonly TablePart[];
  /** The new id of anything, a seat included. */
  newId(oldId: string): string;
}

export interface NextTable {
  /** The players who return, with their old ids. */
  seats: { id: string; name: string }[];
  steps: Step[];
  pictureIds: string[];
}

/**
 * Players who return remember what they were shown. For new ones, all is hidden again and no item is ticked off.
 * A host gets no links for the others, as whoever holds a seat's link reads its secrets.
 */
function playersReturn({ view, parts }: Move): boolean {
  return hasGm(view) && bringsPlayers(parts);
}

function stepOf(move: Move, where: string, commands: Step['commands'], seatId = move.maker): Step {
  const kept = (id: string): string | undefined =>
    move.parts.includes('pictures') && move.stored.has(id) ? id : undefined;
  return { where, seatId: move.newId(seatId), commands: commands.map((each) => withPictures(each, kept)) };
}

function castOf({ view, parts, maker }: Move): Character[] {
  const returns = (seatId: string): boolean => (hasGm(view) ? isSeated(view, seatId) : seatId === maker);
  const eldest = adventureParts[view.room.ruleset]?.eldest?.(view);
  return inOrder(view.characters)
    .filter(isInPlay)
    .filter(({ seatId }) =>
      seatId === null ? parts.includes('npcs') : parts.includes('characters') && returns(seatId),
    )
    .sort((a, b) => Number(b.id === eldest) - Number(a.id === eldest));
}

async function castSteps(move: Move, cast: Character[]): Promise<Step[]> {
  const { view, newId } = move;
  const { ofMoved = belongings[view.room.ruleset]?.of, links } = adventureParts[view.room.ruleset] ?? {};
  const isHidden = ({ hidden }: Character): boolean => hidden || (hasGm(view) && !playersReturn(move));
  const shown = new Set(cast.filter((each) => !isHidden(each)).map(({ id }) => id));
  const onStage = (id: string): string | undefined => (shown.has(id) ? newId(id) : undefined);

  const made = await mapInTurns(move, cast, (character) => {
    const { id, name, sheet, portrait, look, expressions, bio, seatId } = character;
    const characterId = newId(id);
    const brought = Object.entries(ofMoved?.(view, id) ?? {}).filter(([, value]) => !isBlank(value));
    const lines = view.characterLines[id];
    const fields = { sheet, portrait, look, expressions, bio, lines, ...Object.fromEntries(brought) };
    const create = {
      type: 'character.create',
      id: characterId,
      ...fields,
      npc: seatId === null,
      hidden: isHidden(character),
    };
    const isPiloted = hasGm(view) && shown.has(id) && id in view.autopilot;
    const piloted: Command[] = isPiloted ? [{ type: 'character.autopilot', characterId, on: true }] : [];
    return [
      stepOf(move, name, [create as Command], seatId ?? move.maker),
      stepOf(move, name, [...noteCommands(characterId, view.characterNotes[id]), ...piloted]),
    ];
  });
  const linked = await mapInTurns(move, cast, ({ id, name, seatId }) =>
    stepOf(move, name, links?.(view, id, newId(id), onStage) ?? [], seatId ?? move.maker),
  );
  return [...made.flat(), ...linked];
}

function handoutSteps(move: Move): Step[] {
  const { view, newId } = move;
  const steps = inOrder(view.handouts).map(({ id, title, text, picture, shownTo }) => {
    const handoutId = newId(id);
    const to = shownTo === 'all' ? undefined : shownTo.filter((seatId) => isSeated(view, seatId)).map(newId);
    const reveal: Command[] =
      playersReturn(move) && to?.length !== 0 ? [{ type: 'handout.reveal', handoutId, to }] : [];
    return stepOf(move, title, [{ type: 'handout.write', id: handoutId, title, text, picture }, ...reveal]);
  });
  // The last one revealed would lie open on the first scene.
  return [
    ...steps,
    stepOf(move, 'stage', steps.length > 0 ? [{ type: 'stage.show', showing: 'scene' }] : []),
  ];
}

function runSheetSteps(move: Move, cast: Character[]): Step[] {
  const { view, parts, newId } = move;
  const character = (id: string): string | undefined =>
    cast.some((each) => each.id === id) ? newId(id) : undefined;
  const handout = (id: string): string | undefined =>
    parts.includes('handouts') && id in view.handouts ? newId(id) : undefined;
  return [
    stepOf(move, 'notes', view.notes ? [{ type: 'notes.write', text: view.notes }] : []),
    ...runSheetOf(view).map(({ id, place, label, notes, done, ...item }) => {
      const [itemId, plan] = [newId(id), recast(item.plan, character, handout)];
      const tick: Command[] = done && playersReturn(move) ? [{ type: 'prep.edit', itemId, done }] : [];
      return stepOf(
        move,
        `runSheet.${place}`,
        plan ? [{ type: 'prep.add', id: itemId, plan, label, notes }, ...tick] : [],
      );
    }),
  ];
}

/** What makes a room that has just opened, with these seats, into the next table. */
export async function nextTableOf(asked: Move): Promise<NextTable> {
  const move = withChosenContents(asked, hasGm(asked.view) && !playersReturn(asked));
  const { view, maker, parts } = move;
  const cast = castOf(move);
  const players = playersReturn(move);
  const fresh = { ...emptyView, room: view.room };
  const steps = [
    stepOf(move, 'settings', parts.includes('settings') ? settingCommands(fresh, packSettings(view)) : []),
    // The same people have the same lines and veils.
    stepOf(
      move,
      'boundaries',
      players || !hasGm(view)
        ? inOrder(view.boundaries).map(({ kind, text }) => ({ type: 'boundary.add', kind, text }))
        : [],
    ),
    ...[...(parts.includes('pictures') && hasGm(view) ? libraryOf(move) : [])].map(([picture, name]) =>
      stepOf(move, name, [{ type: 'picture.keep', picture, name }]),
    ),
    ...(await castSteps(move, cast)),
    ...(parts.includes('handouts') && hasGm(view) ? handoutSteps(move) : []),
    ...(parts.includes('runSheet') ? runSheetSteps(move, cast) : []),
  ].filter(({ commands }) => commands.length > 0);
  return {
    seats: inOrder(view.seats).filter(({ id, removed }) => players && !removed && id !== maker),
    steps,
    pictureIds: [...collectPictures(steps, new Set())],
  };
}
