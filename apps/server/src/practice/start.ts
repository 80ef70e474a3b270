import { type Locale, m } from '@plot-armor/messages';
import { linesOf, practiceScripts, readyMades, sayIn } from '@plot-armor/messages/cast';
import type { NewPracticeBody, PracticeAnswer } from '@plot-armor/protocol';
import type { Command, Lines } from '@plot-armor/referee';
import { RequestError } from '../request-error';
import { act, judgeCommand } from '../rooms/act';
import { idFrom, newSecret } from '../rooms/keys';
import { createRoom, seatPlayer } from '../rooms/lifecycle';
import type { Rooms } from '../rooms/rooms';

const SHORT_TRACK = 3;

/** A room whose duel awaits the newcomer's opening roll. The token of the GM's seat, the rival's, is thrown away. */
export async function startPractice(
  rooms: Rooms,
  { ruleset, secret = newSecret() }: NewPracticeBody,
  locale: Locale,
): Promise<PracticeAnswer> {
  const script = practiceScripts[ruleset];
  if (!script) throw new RequestError({ code: 'not_found' });
  const { cast, win, lose, lines } = script;
  const say = sayIn(locale);
  const body = {
    title: say(m.practice_title),
    ruleset,
    name: say(m.practice_seat_rival),
    settings: { lifeFollows: true },
    secret,
  };
  const { roomId, seatId: gm, invite, watchKey } = await createRoom(rooms, body, { language: locale });
  const room = await rooms.open(roomId);
  const newcomer = await seatPlayer(room, { invite, name: say(m.practice_seat_you), secret });

  async function send(seatId: string, command: Command): Promise<string> {
    // A repeated request sends the same ids, so it only does what the first one left undone.
    const id = idFrom(room.record, `practice:${seatId}:${command.type}`);
    await act(room, {
      id,
      judge: () => judgeCommand(room, seatId, { id, ...command }),
      sender: () => seatId,
    });
    return id;
  }

  function create(seatId: string, key: string, own?: Lines): Promise<string> {
    const { character } = readyMades(ruleset, locale).find((one) => one.key === key)!;
    return send(seatId, { type: 'character.create', ...character, lines: own } as Command);
  }

  await send(gm, {
    type: 'duel.start',
    duelists: [await create(newcomer.seatId, cast[0]), await create(gm, cast[1], linesOf(say, lines))],
    stakes: { win: say(win), lose: say(lose) },
    track: SHORT_TRACK,
  });
  return { roomId, ...newcomer, watchKey };
}
