// The referee's evolve as it was released in b04a40d, bundled by esbuild. Programs in the wild fold with it. Never edit it.

// packages/referee/src/evolve.ts
import { create } from "mutative";

// packages/referee/src/core/patch.ts
function patch(target, fields) {
  if (target) Object.assign(target, fields);
}

// packages/referee/src/characters/evolve.ts
var characterReducers = {
  "character.created"(view, { seq, characterId, seatId, sheet, portrait, rerolls, hidden }) {
    view.characters[characterId] = {
      id: characterId,
      seq,
      name: sheet.name,
      sheet,
      portrait,
      seatId,
      hidden: hidden ?? false,
      retired: false,
      rolled: false,
      pending: null,
      rerolls,
      injuries: [],
      incapacitated: false,
      mayDie: false,
      dead: false,
      allowance: null,
      plotArmor: false,
      earnedArmor: false
    };
  },
  "character.edited"(view, { characterId, changes, portrait }) {
    const character = view.characters[characterId];
    if (!character) return;
    const sheet = character.sheet;
    for (const [key, value] of Object.entries(changes)) {
      const isGroup = typeof value === "object" && !Array.isArray(value);
      sheet[key] = isGroup ? { ...sheet[key], ...value } : value;
    }
    character.name = character.sheet.name;
    if (portrait !== void 0) character.portrait = portrait;
  },
  "character.entered"(view, { character, relationships }) {
    view.characters[character.id] = character;
    for (const relationship of relationships) view.relationships[relationship.id] = relationship;
  },
  "character.discarded"(view, { characterId }) {
    delete view.characters[characterId];
    for (const owned of [view.cards, view.relationships])
      for (const thing of Object.values(owned))
        if (thing.characterId === characterId) delete owned[thing.id];
  },
  "character.retired": (view, { characterId }) => patch(view.characters[characterId], { retired: true }),
  "character.recalled": (view, { characterId }) => patch(view.characters[characterId], { retired: false }),
  "character.assigned": (view, { characterId, seatId }) => patch(view.characters[characterId], { seatId }),
  "character.corrected": (view, { characterId, changes }) => patch(view.characters[characterId], changes)
};

// packages/referee/src/conflicts/evolve.ts
var conflictReducers = {
  "conflict.opened"(view, { seq, conflictId, characterId, stakes, stat }) {
    view.conflicts[conflictId] = { id: conflictId, seq, characterId, stakes, stat };
  },
  "conflict.reworded"(view, { conflictId, stakes, stat }) {
    const old = view.conflicts[conflictId];
    if (old) view.conflicts[conflictId] = { ...old, stakes, stat };
    if (stakes) delete view.sealed[conflictId];
  },
  "conflict.withdrawn"(view, { conflictId, characterId }) {
    delete view.conflicts[conflictId];
    delete view.sealed[conflictId];
    const pending = view.characters[characterId]?.pending;
    if (pending?.purpose === "conflict") pending.purpose = "free";
  },
  "conflict.settled"(view, { conflictId }) {
    delete view.conflicts[conflictId];
  }
};

// packages/referee/src/core/records.ts
function optional(key, value) {
  return value === void 0 || value === null || value === "" ? {} : { [key]: value };
}

// packages/referee/src/duel/queries.ts
var STARTING_LIFE = 4e3;
function rivalOf({ duelists }, characterId) {
  return duelists[0] === characterId ? duelists[1] : duelists[0];
}

// packages/referee/src/duel/evolve.ts
function setBoxes(duel, boxes2) {
  duel.boxes[duel.duelists[0]] = boxes2[0];
  duel.boxes[duel.duelists[1]] = boxes2[1];
}
function beginTurn(duel, characterId) {
  duel.turn = characterId;
  duel.turnNumber += 1;
  duel.called = null;
  duel.declared = null;
  if (duel.cheered.length > 0) duel.cheered = [];
}
var duelReducers = {
  "duel.proposed"(view, { seq, proposalId, by, duelists, stakes }) {
    view.proposals[proposalId] = { id: proposalId, seq, by, duelists, stakes };
  },
  "proposal.dropped"(view, { proposalId }) {
    delete view.proposals[proposalId];
  },
  "duel.started"(view, { seq, duelId, duelists, stakes, track, title }) {
    const each = (value) => ({ [duelists[0]]: value, [duelists[1]]: value });
    view.duel = {
      id: duelId,
      seq,
      duelists,
      phase: "opening",
      turn: null,
      turnNumber: 0,
      track,
      boxes: each(0),
      life: each(STARTING_LIFE),
      stakes,
      raises: [],
      opening: {},
      called: null,
      cheered: [],
      helped: [],
      title: title ?? false,
      declared: null,
      field: [],
      graveyard: [],
      winner: null,
      ending: null
    };
    for (const proposal of Object.values(view.proposals))
      if (proposal.duelists.every((id) => duelists.includes(id))) delete view.proposals[proposal.id];
  },
  "opening.rolled"({ duel }, { characterId, rank }) {
    if (duel) duel.opening[characterId] = rank;
  },
  "opening.settled"({ duel }, { takenBy, turn }) {
    if (!duel) return;
    duel.phase = "turns";
    if (takenBy) duel.boxes[takenBy] = 1;
    beginTurn(duel, turn);
  },
  "duel.moved"({ duel }, { boxes: boxes2 }) {
    if (!duel?.turn) return;
    setBoxes(duel, boxes2);
    beginTurn(duel, rivalOf(duel, duel.turn));
  },
  "duel.corrected"({ duel }, { boxes: boxes2, turn }) {
    if (!duel) return;
    setBoxes(duel, boxes2);
    if (turn !== duel.turn) beginTurn(duel, turn);
  },
  "duel.raised"({ duel }, { win, lose }) {
    duel?.raises.push({ ...optional("win", win), ...optional("lose", lose) });
  },
  "stat.called": ({ duel }, { stat }) => patch(duel, { called: stat }),
  "life.changed"({ duel }, { characterId, life }) {
    if (duel) duel.life[characterId] = life;
  },
  "cheer.helped"({ duel }, { characterId }) {
    duel?.helped.push(characterId);
  },
  "duel.ended"(view, { winner, ending }) {
    patch(view.duel, {
      phase: "over",
      turn: null,
      winner,
      ending,
      called: null,
      declared: null,
      field: [],
      graveyard: []
    });
    for (const trapId of Object.keys(view.faceDown)) delete view.faceDown[trapId];
  }
};

// packages/referee/src/games/childrens-card-games/terms.ts
var boxes = ["shtick", "deckTheme", "luckyDraw", "rememberedCombo", "dumbLuck"];

// packages/referee/src/games/childrens-card-games/evolve.ts
function withBoxes(unspent, regained) {
  return boxes.filter((box) => unspent.includes(box) || regained.includes(box));
}
function putCard(view, { card }) {
  view.cards[card.id] = card;
}
function putRelationship(view, { relationship }) {
  view.relationships[relationship.id] = relationship;
}
function movePlays({ duel }, from, ids) {
  if (!duel || ids.length === 0) return;
  const moved = duel[from].filter((play) => ids.includes(play.id)).map((play) => ({ ...play, fresh: false }));
  duel[from] = duel[from].filter((play) => !ids.includes(play.id));
  duel[from === "field" ? "graveyard" : "field"].push(...moved);
}
var cardGamesReducers = {
  "roll.settled"(view, { characterId, injury, incapacitated, mayDie }) {
    const character = view.characters[characterId];
    if (!character) return;
    character.pending = null;
    if (injury) character.injuries.push(injury);
    if (incapacitated) character.incapacitated = true;
    if (mayDie) character.mayDie = true;
  },
  "injury.edited"(view, { characterId, injury }) {
    patch(
      view.characters[characterId]?.injuries.find(({ id }) => id === injury.id),
      injury
    );
  },
  "reroll.regained"(view, { characterId, box }) {
    const character = view.characters[characterId];
    if (character) character.rerolls = withBoxes(character.rerolls, [box]);
  },
  "character.recovered"(view, { characterId, healed, refreshed, revived }) {
    const character = view.characters[characterId];
    if (!character) return;
    character.injuries = character.injuries.filter((injury) => !healed.some(({ id }) => id === injury.id));
    character.rerolls = withBoxes(character.rerolls, refreshed);
    if (revived) character.incapacitated = false;
  },
  "character.died": (view, { characterId }) => patch(view.characters[characterId], { dead: true, mayDie: false }),
  "deck.rolled": (view, { characterId, allowance }) => patch(view.characters[characterId], { allowance, mayDie: false }),
  "downtime.set"(view, { on }) {
    view.time.downtime = on;
  },
  "card.written": putCard,
  "card.edited": putCard,
  "card.revealed": putCard,
  "card.erased"(view, { cardId }) {
    delete view.cards[cardId];
  },
  "mystery.drafted"(view, { characterId, cardId, card }) {
    view.mysteries[characterId] = { characterId, cardId, card };
  },
  "mystery.settled"(view, { characterId }) {
    delete view.mysteries[characterId];
  },
  "move.declared": ({ duel }, { narration }) => patch(duel, { declared: { narration, answered: false } }),
  "move.passed": ({ duel }) => patch(duel?.declared, { answered: true }),
  "card.played"({ duel }, { playId, characterId, card }) {
    duel?.field.push({ id: playId, characterId, card, fresh: true });
  },
  "cards.resolved"(view, { buried }) {
    movePlays(view, "field", buried);
    for (const play of view.duel?.field ?? []) play.fresh = false;
  },
  "card.discarded": (view, { playId }) => movePlays(view, "field", [playId]),
  "card.revived": (view, { playId }) => movePlays(view, "graveyard", [playId]),
  "trap.placed"(view, { trapId, characterId, card }) {
    view.faceDown[trapId] = { characterId, card };
  },
  "trap.set"({ duel }, { trapId, characterId }) {
    duel?.field.push({ id: trapId, characterId, card: null, fresh: false });
  },
  "trap.flipped"({ duel, faceDown }, { trapId, characterId, card }) {
    delete faceDown[trapId];
    patch(
      duel?.field.find((play) => play.id === trapId),
      { card, fresh: true }
    );
    if (duel?.turn !== characterId) patch(duel?.declared, { answered: true });
  },
  "relationship.added": putRelationship,
  "relationship.revealed": putRelationship,
  "relationship.removed"(view, { relationshipId }) {
    delete view.relationships[relationshipId];
  }
};

// packages/referee/src/room/settings.ts
var sharedHouseRules = ["freeRolls", "finalRollForgives", "cheersHelp", "track"];

// packages/referee/src/games/shadows-and-friendship/terms.ts
var shadowsStats = ["shadows", "friendship"];
var VILLAIN = "plot-armored-villain";

// packages/referee/src/games/shadows-and-friendship/rules.ts
var shadowsRules = {
  sides: 6,
  stats: shadowsStats,
  openingStats: shadowsStats,
  turnStats: shadowsStats,
  houseRules: [...sharedHouseRules, "matchRenewsArmor", "armorByRole"],
  turnMoves: (successes) => ({ own: [-1, 1, 1, 2][successes] ?? 0, rival: successes === 1 ? 1 : 0 }),
  successesToWin: 2
};
function shadowsSheetOf(character) {
  return character.sheet;
}

// packages/referee/src/games/shadows-and-friendship/evolve.ts
var shadowsReducers = {
  "armor.changed": (view, { characterId, earnedArmor, plotArmor }) => patch(view.characters[characterId], { earnedArmor, plotArmor }),
  "claim.opened"(view, { seq, characterId }) {
    view.claims[characterId] = { characterId, seq };
  },
  "claim.dropped"(view, { characterId }) {
    delete view.claims[characterId];
  },
  "title.held"(view, { characterId, loserId }) {
    view.protagonist = characterId;
    for (const id of [characterId, loserId]) if (id) delete view.claims[id];
    const loser = loserId && view.characters[loserId];
    if (loser) shadowsSheetOf(loser).role = VILLAIN;
  },
  "plot.drawn"(view, { seq, plotId, by, subjects }) {
    for (const plot of Object.values(view.plots)) if (plot.by === by) delete view.plots[plot.id];
    view.plots[plotId] = { id: plotId, seq, by, subjects, answers: {} };
  },
  "plot.answered"(view, { plotId, question, by, text }) {
    patch(view.plots[plotId]?.answers, { [question]: { by, text } });
  },
  "subjects.changed"(view, { lists }) {
    view.subjects = lists;
  }
};

// packages/referee/src/handouts/evolve.ts
var handoutReducers = {
  "handout.written"(view, { seq, handoutId, title, text, picture }) {
    view.handouts[handoutId] = { id: handoutId, seq, title, text, picture, shownTo: [], revealedAt: 0 };
  },
  "handout.edited": (view, { handoutId, title, text, picture }) => patch(view.handouts[handoutId], { title, text, picture }),
  "handout.revealed"(view, { seq, handout }) {
    view.handouts[handout.id] = { ...handout, revealedAt: seq };
  },
  "handout.deleted"(view, { handoutId }) {
    delete view.handouts[handoutId];
  }
};

// packages/referee/src/rolls/evolve.ts
var rollReducers = {
  "roll.made"(view, event) {
    const character = view.characters[event.characterId];
    if (!character) return;
    const { purpose, stat, cheer, box } = event;
    character.rolled = true;
    character.mayDie = false;
    if (box) character.rerolls = character.rerolls.filter((unspent) => unspent !== box);
    character.pending = event.pending ? {
      purpose,
      stat,
      ...optional("cheer", cheer),
      specialty: event.specialty ?? false,
      rerolls: event.reroll ?? 0,
      die: event.dice[0] ?? 1
    } : null;
    if (purpose === "cheer" && !event.reroll) view.duel?.cheered.push(character.id);
  }
};

// packages/referee/src/room/evolve.ts
var roomReducers = {
  "room.opened"(view, { title, ruleset, gm, practice, language }) {
    view.room = {
      title,
      ruleset,
      locked: false,
      practice: practice ?? false,
      ...optional("language", language)
    };
    view.gm = gm;
  },
  "room.renamed"(view, { title }) {
    view.room.title = title;
  },
  "room.locked"(view, { locked }) {
    view.room.locked = locked;
  },
  "settings.changed"(view, { changes }) {
    Object.assign(view.settings, changes);
  }
};

// packages/referee/src/safety/evolve.ts
var safetyReducers = {
  "xcard.raised"(view) {
    view.xCard = true;
  },
  "xcard.cleared"(view) {
    view.xCard = false;
  },
  "boundary.added"(view, { seq, boundaryId, kind, text }) {
    view.boundaries[boundaryId] = { id: boundaryId, seq, kind, text };
  },
  "boundary.removed"(view, { boundaryId }) {
    delete view.boundaries[boundaryId];
  }
};

// packages/referee/src/seats/evolve.ts
var seatReducers = {
  "seat.taken"(view, { seq, seatId, name }) {
    view.seats[seatId] = { id: seatId, seq, name, removed: false, linkedAt: seq };
  },
  "seat.renamed": (view, { seatId, name }) => patch(view.seats[seatId], { name }),
  "seat.relinked": (view, { seq, seatId }) => patch(view.seats[seatId], { linkedAt: seq }),
  "seat.removed": (view, { seatId }) => patch(view.seats[seatId], { removed: true }),
  "seat.promoted"(view, { seatId }) {
    view.gm = seatId;
  }
};

// packages/referee/src/shortcuts.ts
function settle(was, now, path, inverse) {
  const before = inverse.length;
  for (const key in now) {
    const value = was[key];
    if (value === now[key]) continue;
    inverse.push(
      key in was ? { op: "replace", path: [...path, key], value } : { op: "remove", path: [...path, key] }
    );
  }
  return inverse.length === before ? was : now;
}
function onCharacter(view, event, id, reducer) {
  const was = view.characters[id];
  if (!was) return null;
  const now = { ...was };
  const next = { ...view, characters: { ...view.characters } };
  next.characters[id] = now;
  reducer(next, event);
  const inverse = [];
  return [settle(was, now, ["characters", id], inverse) === was ? view : next, inverse];
}
function onDuel(view, event, reducer) {
  const was = view.duel;
  if (!was) return null;
  const [boxes2, opening] = [{ ...was.boxes }, { ...was.opening }];
  const now = { ...was, boxes: boxes2, opening };
  const next = { ...view, duel: now };
  reducer(next, event);
  const inverse = [];
  now.boxes = was.boxes;
  now.opening = was.opening;
  settle(was, now, ["duel"], inverse);
  now.boxes = settle(was.boxes, boxes2, ["duel", "boxes"], inverse);
  now.opening = settle(was.opening, opening, ["duel", "opening"], inverse);
  return [inverse.length === 0 ? view : next, inverse];
}
function shortcut(view, event, reducer) {
  switch (event.type) {
    case "roll.made":
      return event.purpose === "cheer" ? null : onCharacter(view, event, event.characterId, reducer);
    case "roll.settled":
      return event.injury ? null : onCharacter(view, event, event.characterId, reducer);
    case "armor.changed":
      return onCharacter(view, event, event.characterId, reducer);
    case "duel.moved":
    case "opening.rolled":
    case "opening.settled":
      return onDuel(view, event, reducer);
    default:
      return null;
  }
}

// packages/referee/src/stakes/evolve.ts
var stakesReducers = {
  "stakes.sealed"(view, { of, stakes }) {
    view.sealed[of] = stakes;
  },
  "stakes.revealed"(view, { of, stakes }) {
    delete view.sealed[of];
    patch(view.duel?.id === of ? view.duel : view.conflicts[of], { stakes });
  }
};

// packages/referee/src/time/spans.ts
var spans = ["scene", "episode", "story"];
function spansEndedBy(span) {
  return spans.slice(0, spans.indexOf(span) + 1);
}

// packages/referee/src/time/evolve.ts
function begin({ time }, span, since) {
  const number = time[span].number + 1;
  for (const shorter of spansEndedBy(span)) time[shorter] = { number: 1, title: "", since };
  time[span].number = number;
}
var timeReducers = {
  "time.titled"(view, { span, title }) {
    view.time[span].title = title;
  },
  "scene.pictured"(view, { picture }) {
    view.time.picture = picture;
  },
  "notes.written"(view, { text }) {
    view.notes = text;
  },
  "scene.ended"(view, { seq }) {
    begin(view, "scene", seq);
    view.time.picture = null;
    view.time.downtime = false;
  },
  "episode.ended": (view, { seq }) => begin(view, "episode", seq),
  "story.ended": (view, { seq }) => begin(view, "story", seq)
};

// packages/referee/src/evolve.ts
var reducers = new Map(
  [
    roomReducers,
    seatReducers,
    safetyReducers,
    handoutReducers,
    timeReducers,
    characterReducers,
    stakesReducers,
    conflictReducers,
    rollReducers,
    duelReducers,
    cardGamesReducers,
    shadowsReducers
  ].flatMap((subject) => Object.entries(subject))
);
function evolve(view, event) {
  const reducer = reducers.get(event.type);
  if (!reducer) return view;
  return shortcut(view, event, reducer)?.[0] ?? create(view, (draft) => void reducer(draft, event));
}
export {
  evolve
};
