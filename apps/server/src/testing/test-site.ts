// The whole site with seeded dice. It is bundled apart from the product, and only tests start it.
import { runToEnd } from '../cli/cli';
import { serve } from '../cli/serve';
import { readSettings } from '../settings';
import { copyEmptyDatabase } from './data-template';
import { seededDice } from './seeded-dice';

const { dice, script } = seededDice(process.argv[2] ?? 'seed');

// From the parent process, as no request may reach the dice.
process.on('message', ({ roomId, faces }: { roomId: string; faces: number[] }) => {
  script(roomId, faces);
  process.send?.('scripted');
});
process.on('disconnect', () => process.exit());

const settings = readSettings(process.env);
if (!settings.databaseUrl) await copyEmptyDatabase(settings.dataDir);
// No push leaves this process.
const pushSeams = { fetch: async () => new Response(null, { status: 201 }) };
await runToEnd(serve(settings, { dice, rivalPause: () => 0, pushSeams }));
