import { discordStandIn } from '../rig/discord';
import type { Truth } from './audit';
import type { Party } from './party';
import { revealedIn, SUSPECT } from './secrets';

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
