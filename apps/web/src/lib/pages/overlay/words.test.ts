import { pagesOf, readingMs } from '@plot-armor/referee';
import { autopilotMove } from '@plot-armor/referee/server';
import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { Feed } from '$lib/room/feed.svelte';
import '$lib/show/stage/SceneStage.svelte';
import Stage from '$lib/show/stage/Stage.svelte';
import { TestPage } from '$testing/page';
import { CastTable, STAKES } from '$testing/tables';

const TICK_MS = 50;
const speech = (about) => Array.from({ length: 8 }, (_, n) => `Part ${n} of ${about} goes on.`).join(' ');

test.each([
  ['childrens-card-games', 'cardGames', [9], true],
  ['shadows-and-friendship', 'shadows', [1, 1], false],
])(
  '%s: every page of every public line is on the overlay with its speaker, in order and for its reading time',
  async (ruleset, stat, faces, transparent) => {
    const table = new CastTable(ruleset);
    const { gm, ann, vesper, rook, moth } = table;
    const page = await TestPage.open(table, null);
    vi.useFakeTimers();
    const feed = new Feed(() => true);
    feed.reset(table.viewOf(null));
    page.link.on('event', (event) => feed.push(event));
    const stage = page.show(Stage, { feed, roomId: 'room', overlay: true, transparent });

    const onScreen = new Map();
    function watch(ms) {
      for (let left = ms; left > 0; left -= TICK_MS) {
        flushSync();
        for (const line of stage.querySelectorAll('.dialogue .line')) {
          const said = `${line.querySelector('.name').textContent}: ${line.querySelector('p').textContent}`;
          onScreen.set(said, (onScreen.get(said) ?? 0) + TICK_MS);
        }
        vi.advanceTimersByTime(TICK_MS);
      }
    }
    const pages = [];
    function send(seat, command, speaker?, ...dice) {
      table.send(seat, command, ...dice);
      for (const text of speaker ? pagesOf(command.text ?? command.narration) : [])
        pages.push({ said: `${speaker}: ${text}`, ms: readingMs(text) });
      page.catchUp();
      watch(400);
    }
    const roll = (characterId, narration) => ({ type: 'roll.make', characterId, stat, narration });

    send(gm, { type: 'chat.send', narrator: true, text: speech('the opening') }, 'Narrator');
    send(gm, roll(rook, 'I pick the lock.'), 'Rook', ...faces);
    send(ann, { type: 'chat.send', as: vesper, text: '「你以為這樣就能打倒我嗎？」'.repeat(7) }, 'Vesper');
    send(gm, { type: 'duel.start', duelists: [vesper, moth], stakes: STAKES, autopilot: true });
    const duelId = table.lastId;
    send(ann, roll(vesper, speech('her move')), 'Vesper', ...faces);
    send(gm, { type: 'chat.send', as: rook, text: 'Careful!' }, 'Rook');
    send(
      gm,
      autopilotMove(table.state, duelId, () => 'My draw.'),
      'Moth',
      ...faces,
    );
    expect(feed.dialogue.waiting.length).toBeGreaterThan(3);
    send(ann, { type: 'duel.concede', characterId: vesper });
    send(gm, { type: 'chat.send', narrator: true, text: speech('the closing') }, 'Narrator');
    send(gm, { type: 'scene.end' });
    watch(90_000);

    expect([...onScreen.keys()]).toEqual(pages.map(({ said }) => said));
    expect(pages.filter(({ said, ms }) => onScreen.get(said) < ms - TICK_MS)).toEqual([]);
    expect(stage.querySelector('.dialogue')).toBe(null);
  },
);
