import { causeOf, Fatal } from '../fatal';
import { readSettings, SETTING_HELP, type Settings } from '../settings';
import { VERSION } from '../version';

interface Subcommand {
  /** The names of its arguments. */
  takes: string[];
  help: string;
  run(...values: string[]): Promise<void> | void;
}

const settings = (): Settings => readSettings(process.env);

// Each loads its own code, so that --help answers at once.
const SUBCOMMANDS: Record<string, Subcommand> = {
  serve: {
    takes: [],
    help: 'Start the server. This is the default',
    run: async () => (await import('./serve')).serve(settings()),
  },
  rooms: {
    takes: [],
    help: 'List the rooms: id, title and GM',
    run: async () => (await import('./tasks')).listRooms(settings()),
  },
  'recover-gm': {
    takes: ['ROOM'],
    help: "Print a new link to the GM's seat of a room (its id or any link to it). The old link dies",
    run: async (room) => (await import('./tasks')).recoverGm(settings(), room),
  },
  'renew-dice': {
    takes: [],
    help: 'Give every room a new dice secret. Run it after restoring a backup',
    run: async () => (await import('./tasks')).renewAllDice(settings()),
  },
  verify: {
    takes: ['FILE'],
    help: 'Recompute the dice of an exported room, offline. Exits with 1 if they do not match',
    run: async (file) => (await import('./verify')).verify(file),
  },
  '--version': { takes: [], help: 'Print the version', run: () => console.log(VERSION) },
  '--help': { takes: [], help: 'Print this', run: () => console.log(help()) },
};

function help(): string {
  const row = (name: string, text = ''): string => `  ${name.padEnd(18)}${text}`;
  return [
    "Plot Armor: a browser table for Children's Card Games and Shadows & Friendship",
    '\nUsage: plot-armor [COMMAND]\n',
    ...Object.entries(SUBCOMMANDS).map(([name, { takes, help }]) => row([name, ...takes].join(' '), help)),
    '\nSettings, as environment variables:\n',
    ...SETTING_HELP.map(({ name, description }) => row(name, description)),
  ].join('\n');
}

async function dispatch(args: string[]): Promise<void> {
  const [name = 'serve', ...values] = args.some((arg) => ['--help', '-h'].includes(arg)) ? ['--help'] : args;
  const subcommand = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (!subcommand) throw new Fatal(`There is no command ${name}. See plot-armor --help.`);
  if (values.length !== subcommand.takes.length) {
    throw new Fatal(`Usage: ${['plot-armor', name, ...subcommand.takes].join(' ')}`);
  }
  await subcommand.run(...values);
}

/** Runs a program to its end. Whatever stops it early is told in one line. */
export async function runToEnd(program: Promise<void>): Promise<void> {
  try {
    await program;
  } catch (error) {
    console.error(causeOf(error));
    process.exitCode = 1;
  }
  // Only once all output is written, as a pipe may be slow.
  process.stdout.write('', () => process.exit());
}

export function cli(args: string[]): Promise<void> {
  return runToEnd(dispatch(args));
}
