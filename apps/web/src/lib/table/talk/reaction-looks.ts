import Flame from '@lucide/svelte/icons/flame';
import Frown from '@lucide/svelte/icons/frown';
import Heart from '@lucide/svelte/icons/heart';
import Laugh from '@lucide/svelte/icons/laugh';
import PartyPopper from '@lucide/svelte/icons/party-popper';
import Zap from '@lucide/svelte/icons/zap';
import { m } from '@plot-armor/messages';
import type { Reaction } from '@plot-armor/protocol';

export const looks: Record<Reaction, { Icon: typeof Flame; name: () => string; colour: string }> = {
  cheer: { Icon: PartyPopper, name: m.show_react_cheer, colour: 'var(--success)' },
  gasp: { Icon: Zap, name: m.show_react_gasp, colour: 'var(--secret)' },
  laugh: { Icon: Laugh, name: m.show_react_laugh, colour: 'var(--gold)' },
  fire: { Icon: Flame, name: m.show_react_fire, colour: 'var(--creature)' },
  heart: { Icon: Heart, name: m.show_react_heart, colour: 'var(--defender)' },
  cry: { Icon: Frown, name: m.show_react_cry, colour: 'var(--challenger)' },
};
