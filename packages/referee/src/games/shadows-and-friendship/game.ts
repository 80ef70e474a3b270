import type { Consent } from '../../engine/command';
import type { EventType } from '../../events';
import { rivalOf } from '../../play/duel/queries';
import { ownersOf } from '../../play/requests/queries';
import type { Game } from '../game';
import { shadowsCommands } from './commands';
import { checkShadows } from './consistency';
import { shadowsRules } from './game-rules';
import { plotCommands } from './plot-commands';
import { isTitleDuel } from './rules';
import { shadowsSheet } from './shapes';
import { shadowsTactics } from './tactics';
import { dropLapsedTitles, keepChosenRoles, keepClaims, keepArmor, setArmor } from './title';

/** The events of an ordinary turn. They bear on nobody's role, so they are spared a look at every character. */
const OF_A_TURN: EventType[] = [
  'roll.made',
  'armor.changed',
  'opening.rolled',
  'opening.settled',
  'duel.moved',
  'life.hit',
];

export const shadowsAndFriendship = {
  rules: shadowsRules,
  sheet: shadowsSheet,
  commands: { ...shadowsCommands, ...plotCommands },
  withoutGm: {
    'subjects.change': 'host',
    'claim.award': (
      { view },
      { characterId, upheld }: { characterId: string; upheld: boolean },
      seatId,
    ): Consent => ownersOf(view, [upheld ? view.protagonist : characterId], seatId),
  },
  check: checkShadows,
  tactics: shadowsTactics,
  afterUndo: keepChosenRoles,
  holdsId: ({ plots }, id) => id in plots,

  upkeep(tx): void {
    if (tx.entries.every(({ event }) => OF_A_TURN.includes(event.type))) return;
    keepClaims(tx);
    dropLapsedTitles(tx);
    keepArmor(tx);
  },

  help: (tx, duelist): void => setArmor(tx, duelist.id, true),

  afterDuel(tx, duel, winner): void {
    // Either side may have picked another role since the duel began.
    if (duel.title && isTitleDuel(tx.view, duel.duelists))
      tx.emit({ type: 'title.held', characterId: winner, loserId: rivalOf(duel, winner) });
  },
} satisfies Game;
