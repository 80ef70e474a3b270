import { type Locale, logLine, type LogLine, m } from '@plot-armor/messages';
import { type Handout, type TableEvent, sidesOf, type View } from '@plot-armor/referee';

type Wording = Pick<Handout, 'text' | 'picture'>;

/** A line of an exported log, with what the table saw beside it. */
export interface Passage {
  line?: LogLine & { narrator?: boolean };
  struck?: boolean;
  /** Markdown. At the table a handout is opened from the scene, which a file does not have. */
  handout?: string;
  picture?: string | null;
}

/** Words a viewer's events for a file, in their order. */
export class LogLines {
  readonly #duels = new Map<string, string>();
  /** Each handout as the file has last given it. */
  readonly #given = new Map<string, Wording>();
  readonly #running = new Set<string>();
  #previous?: TableEvent;

  /** `view` is today's, and `start` the viewer's where the file begins. Characters go by the names that they had then. */
  constructor(
    private view: View,
    start: View,
    private readonly locale: Locale,
  ) {
    for (const { id, name } of Object.values(start.characters)) this.#call(id, name);
  }

  /** The view forgets a duel soon after its end, so its name is kept from its start. */
  noteDuel(event: TableEvent): void {
    if (event.type === 'duel.ended' && !event.struck) this.#running.delete(event.duelId);
    if (event.type !== 'duel.started') return;
    if (!event.struck) this.#running.add(event.duelId);
    const { view, locale } = this;
    const [challenger = '', defender = ''] = sidesOf(event).map(([captain = '', partner]) => {
      const name = view.characters[captain]?.name ?? m.log_someone({}, { locale });
      return partner ? m.log_team({ name }, { locale }) : name;
    });
    this.#duels.set(event.duelId, m.log_versus({ challenger, defender }, { locale }));
  }

  passageOf(event: TableEvent): Passage {
    const previous = this.#previous;
    this.#previous = event;
    if (event.type === 'character.created') this.#call(event.characterId, event.sheet.name);
    if (event.type === 'character.entered') this.#call(event.character.id, event.character.name);
    this.noteDuel(event);
    // A removed line or veil is told once.
    if (event.type === 'chat.hidden' && previous?.type === 'boundary.removed') return {};
    const line = this.#lineOf(event);
    if (event.type === 'character.edited') this.#call(event.characterId, event.changes.name);
    return { line, struck: event.struck, ...this.#shownBy(event) };
  }

  /** The handouts that have been revised since the file gave them. */
  revisions(): Passage[] {
    return [...this.#given.keys()].flatMap((id) => {
      const today = this.view.handouts[id];
      const shown = today && this.#give(id, today);
      if (!today || !shown?.handout) return [];
      const text = m.history_log_handout_today(today, { locale: this.locale });
      return { line: { tone: 'reveal', text, tags: [] }, ...shown };
    });
  }

  #call(id: string, name: string | undefined): void {
    const { characters } = this.view;
    const character = characters[id];
    if (character && name && name !== character.name)
      this.view = { ...this.view, characters: { ...characters, [id]: { ...character, name } } };
  }

  #lineOf(event: TableEvent): Passage['line'] {
    const { view, locale } = this;
    const line = logLine(event, view, locale);
    if (!line) return undefined;
    const { speaker, player } = line;
    const duelId = event.type === 'duel.undone' ? event.duelId : (event.inDuel ?? '');
    const isOneOfSeveral = event.alongside || [...this.#running].some((id) => id !== duelId);
    const duel = isOneOfSeveral ? this.#duels.get(duelId) : undefined;
    const name = speaker && player ? m.history_log_played_by({ name: speaker, player }, { locale }) : speaker;
    return {
      ...line,
      narrator: event.type === 'chat.sent' && event.narrator,
      speaker: name && m.files_log_speaker({ name }, { locale }),
      tags: [...(duel ? [duel] : []), ...line.tags.slice(player ? 1 : 0)],
    };
  }

  #shownBy(event: TableEvent): Passage {
    if (event.type === 'scene.pictured') return { picture: event.picture };
    if (event.type === 'handout.revealed') return this.#give(event.handout.id, event.handout);
    if (event.type !== 'handout.edited') return {};
    const { handoutId, seq } = event;
    const revealedAt = this.view.handouts[handoutId]?.revealedAt ?? 0;
    return this.#given.has(handoutId) || (revealedAt > 0 && revealedAt < seq)
      ? this.#give(handoutId, event)
      : {};
  }

  #give(handoutId: string, wording: Wording): Passage {
    const isNew = this.#given.get(handoutId)?.text !== wording.text;
    this.#given.set(handoutId, wording);
    return { handout: isNew ? wording.text : undefined, picture: wording.picture };
  }
}
