import { m, periodName, seatName, statName } from '@plot-armor/messages';
import { duelById, type Asked, type Stakes, type View } from '@plot-armor/referee';
import { duelName, namesOf } from '$lib/room/duel-name';
import type { Game } from '$lib/room/game';

/** What a request asks, and then all the terms that go with it. */
export function requestWords(view: View, { by, command }: Asked, game: Game): string[] {
  const name = seatName(view, by);
  const who = (...ids: (string | null | undefined)[]): string =>
    namesOf(
      view,
      ids.flatMap((id) => id ?? []),
    );
  const ifWins = (ids: readonly string[], { win, lose }: Partial<Stakes>): string[] =>
    [win, lose].flatMap((text, side) => (text ? m.ask_if_wins({ name: who(ids[side]), text }) : []));
  const wonOrLost = ({ win, lose }: Stakes): string[] => [
    m.ask_if_won({ text: win }),
    m.ask_if_lost({ text: lose }),
  ];
  const stat =
    'stat' in command && command.stat ? [m.ask_stat({ stat: statName(command.stat, view.settings) })] : [];

  switch (command.type) {
    case 'action.undo':
      return [m.ask_undo({ name })];
    case 'episode.end':
    case 'story.end': {
      const span = command.type === 'story.end' ? 'story' : 'episode';
      const period = periodName(view.room.ruleset, span, view.time[span].number);
      return [m.ask_end({ name, period }), m.ask_end_help()];
    }
    case 'duel.start':
      return [
        m.ask_duel({ name, duel: duelName(view, command) }),
        ...ifWins(command.duelists, command.stakes),
        m.ask_track({ count: command.track ?? view.settings.track }),
      ];
    case 'duel.raise':
    case 'duel.cancel': {
      const duel = duelById(view, command.duelId ?? '');
      const about = { name, duel: duel ? duelName(view, duel) : '' };
      if (command.type === 'duel.cancel') return [m.ask_call_off(about)];
      return [m.ask_raise(about), ...ifWins(duel?.duelists ?? [], command)];
    }
    case 'conflict.open':
      return [m.ask_conflict({ name, who: who(command.characterId) }), ...wonOrLost(command.stakes), ...stat];
    case 'conflict.reword':
    case 'conflict.withdraw': {
      const about = { name, who: who(view.conflicts[command.conflictId]?.characterId) };
      if (command.type === 'conflict.withdraw') return [m.ask_withdraw(about)];
      return [m.ask_reword(about), ...(command.stakes ? wonOrLost(command.stakes) : []), ...stat];
    }
    case 'contest.open': {
      const { kind, characters, stakes } = command;
      const terms = kind === 'opposed' ? ifWins(characters, stakes) : wonOrLost(stakes);
      return [m.ask_contest({ name, who: who(...characters) }), ...terms, ...stat];
    }
    case 'contest.withdraw':
      return [m.ask_withdraw({ name, who: who(...(view.contests[command.contestId]?.characters ?? [])) })];
    case 'match.award':
      return [m.ask_award({ name, who: who(command.winner) })];
    case 'match.reopen':
      return [m.ask_reopen({ name, who: who(view.tournament?.matches[command.matchId]?.winner) })];
    default:
      return [game.requestText?.(view, command, name) ?? m.ask_other({ name })];
  }
}
