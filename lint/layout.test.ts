import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();
const WEB = 'apps/web/src/lib';
const REFEREE = 'packages/referee/src';

async function broken(filePath, code) {
  const text = filePath.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages
    .filter(({ ruleId, fatal }) => fatal || ruleId?.startsWith('layout/'))
    .map(({ ruleId }) => ruleId?.slice('layout/'.length));
}

test.each([
  [`${WEB}/ui/new.ts`, `import '$lib/room/context';`, 'layers'],
  [`${WEB}/room/New.svelte`, `import '../play/move/prompt';`, 'layers'],
  [`${WEB}/table/log/new.ts`, `void import('$lib/show/stage/Stage.svelte');`, 'layers'],
  [`${WEB}/show/stage/new.ts`, `export type { games } from '$lib/games/registry';`, 'layers'],
  [`${WEB}/misc/new.ts`, `import '$lib/ui/storage';`, 'layers'],
  [`${WEB}/games/third/new.ts`, `import '../fourth/game';`, 'layers'],
  [`${WEB}/pages/home/new.ts`, `import '$lib/games/third/game';`, 'layers'],
  [`${WEB}/show/history/new.ts`, `import '../replay/steps';`, 'no-folder-cycles'],
  [`${WEB}/play/cast/New.svelte`, `void import('$lib/play/move/prompt');`, 'no-folder-cycles'],
  [`${WEB}/ui/art/new.ts`, `import '../Page.svelte';`, 'no-folder-cycles'],
  [`${WEB}/play/move/New.svelte`, `console.log('childrens-card-games');`, 'no-game-ids'],
  [`${WEB}/pages/home/new.ts`, 'console.log(`/rules/shadows-and-friendship`);', 'no-game-ids'],
  [`${WEB}/games/childrens-card-games/new.ts`, `console.log('shadows-and-friendship');`, 'no-game-ids'],
  [`${REFEREE}/engine/new.ts`, `import '../table/chat/commands';`, 'layers'],
  [`${REFEREE}/engine/new.ts`, `import '../commands';`, 'layers'],
  [`${REFEREE}/engine/new.ts`, `import '../games';`, 'layers'],
  [`${REFEREE}/table/chat/new.ts`, `export * from '../../play/awaited';`, 'layers'],
  [`${REFEREE}/play/duel/queries.ts`, `import '../../reducers';`, 'no-file-cycles'],
  [`${REFEREE}/play/new.ts`, `import '../show/stage/queries';`, 'layers'],
  [`${REFEREE}/show/new.ts`, `import '../games/third/rules';`, 'layers'],
  [`${REFEREE}/games/third/new.ts`, `import '../fourth/rules';`, 'layers'],
  ...[
    'packages/referee',
    'packages/messages',
    'packages/protocol',
    'packages/client',
    'apps/server',
    'apps/bench',
  ].map((folder) => [`${folder}/src/play/new.ts`, `console.log('childrens-card-games');`, 'no-game-ids']),
])('%s may not say %s', async (file, code, rule) => {
  expect(await broken(file, code)).toContain(rule);
});

test.each([
  [`${WEB}/show/replay/new.ts`, `import '../history/read'; import '$lib/play/move/prompt';`],
  [
    `${WEB}/games/childrens-card-games/new.ts`,
    `import '$lib/room/game'; console.log('childrens-card-games');`,
  ],
  [`${WEB}/games/registry.ts`, `void import('./childrens-card-games/game');`],
  [`${REFEREE}/engine/new.ts`, `import type { Duel } from '../play/duel/queries'; import './edit';`],
])('%s may say %s', async (file, code) => {
  expect(await broken(file, code)).toEqual([]);
});
