import { type Command, obstacleTo, type Plan, runningDuels } from '@plot-armor/referee';
import { POLL } from './audience';
import { type Bot, idle, stakesOf } from './bot';

const MOST_ITEMS = 3;

function plan(bot: Bot): Plan {
  const [a, b] = idle(bot);
  const stakes = stakesOf(bot);
  if (bot.chance.percent(10)) return { kind: 'poll', ...POLL };
  if (a && b && bot.chance.percent(60)) return { kind: 'duel', sides: [[a], [b]], stakes, track: 3 } as Plan;
  if (a && bot.chance.percent(70)) return { kind: 'conflict', characterId: a, stakes, stat: null } as Plan;
  return { kind: 'scene', title: 'The roof', picture: null, present: [], narration: 'Dusk falls.' };
}

/** What the GM does behind the screen. */
export function prepare(bot: Bot, duelsAtOnce: number): Command {
  const { view, you, chance, secrets } = bot;
  const suggestionId = Object.keys(view.suggestions)[0];
  if (suggestionId && chance.percent(30)) return { type: 'suggestion.drop', suggestionId };
  if (chance.percent(20)) {
    const characterId = chance.pick(Object.keys(view.characters))!;
    return { type: 'character.note', characterId, text: secrets.plant('note on a character', [you]) };
  }
  const npc = Object.values(view.characters).find(({ seatId }) => !seatId);
  if (npc && chance.percent(20)) {
    const said = (): string[] => [secrets.plant('line of an NPC', [you])];
    const lines = { success: said(), win: said(), lose: said() };
    return { type: 'character.edit', characterId: npc.id, lines } as Command;
  }
  const items = Object.values(view.runSheet);
  const item = chance.pick(items);
  if (!item || (items.length < MOST_ITEMS && chance.percent(40)))
    return { type: 'prep.add', plan: plan(bot), notes: secrets.plant('note on the run sheet', [you]) };
  const canRun = !item.done && !obstacleTo(view, item.plan) && runningDuels(view).length <= duelsAtOnce;
  return { type: canRun ? 'prep.go' : 'prep.remove', itemId: item.id };
}
