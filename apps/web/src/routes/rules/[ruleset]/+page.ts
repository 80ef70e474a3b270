import { rulesets } from '@plot-armor/referee';
import { error } from '@sveltejs/kit';
import { games } from '$lib/games/registry';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ params }) => {
  const ruleset = rulesets.find((each) => each === params.ruleset) ?? error(404);
  const { default: game } = await games[ruleset].load();
  return { ruleset, rulebook: (await game.loadRulebook()).default };
};
