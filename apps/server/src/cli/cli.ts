import { Command, CommanderError, Option } from 'commander';
import { causeOf, Fatal } from '../fatal';
import { VERSION } from '../installation';
import type { Task } from '../operator/tasks';
import { readEnvFile, readSettings, SETTING_HELP, type Settings } from '../settings';

/** Every setting is also a flag, as `HOST=… npm start` is no command on Windows. */
const FLAGS = SETTING_HELP.map(({ name, description }) => ({
  name,
  option: new Option(`--${name.toLowerCase().replaceAll('_', '-')} <${name}>`, description),
}));

function settings(program: Command): Settings {
  const given = FLAGS.map(({ name, option }) => [name, program.getOptionValue(option.attributeName())]);
  const flags = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  return readSettings({ ...readEnvFile('.env'), ...process.env, ...flags });
}

// Each command loads its own code, so that --help answers at once.
function commandLine(): Command {
  const program = new Command('plot-armor')
    .description('Plot Armor: a browser table for role-playing games')
    .usage('[COMMAND] [options]')
    .version(VERSION, '--version', 'Print the version')
    .helpOption('-h, --help', 'Print this')
    .addHelpText(
      'after',
      `\nThe options are also read from the environment and a .env file, as:\n${FLAGS.map(({ name }) => name).join(' ')}`,
    )
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}`.trim() })
    .showSuggestionAfterError(false)
    .exitOverride();
  for (const { option } of FLAGS) program.addOption(option);

  function add(name: string, takes: string[], description: string): Command {
    const command = program
      .command(name)
      .usage(takes.join(' ') || ' ')
      .description(description);
    for (const each of takes) command.argument(each);
    const usage = ['plot-armor', name, ...takes].join(' ');
    return command.configureOutput({
      outputError: (text, write) => write(`${text.trim()} (Usage: ${usage})\n`),
    });
  }
  const serve = async (): Promise<void> => (await import('./serve')).serve(settings(program));
  const operate = (): Promise<typeof import('./operate')> => import('./operate');
  const run = async (task: Task, argument?: string): Promise<void> =>
    (await operate()).runTask(settings(program), task, argument);

  add('serve', [], 'Start the server. This is the default').action(serve);
  add(
    'rooms',
    [],
    'List the rooms: id, title and GM or host. At a terminal or with --long, also size, last use and kind',
  )
    .option('--long', 'Add size, last use and kind')
    .action(({ long }: { long?: true }) => run('rooms', long || process.stdout.isTTY ? 'long' : ''));
  add('delete-room', ['ROOM'], 'Delete a room (its id or any link to it) for good').action((room: string) =>
    run('delete-room', room),
  );
  add(
    'recover-gm',
    ['ROOM'],
    "Print a new link to the seat of a room's GM or host. The old link dies",
  ).action((room: string) => run('recover-gm', room));
  add('backup', ['FILE'], 'Save every room as plain SQL, also while the server runs').action(
    async (file: string) => (await operate()).backUp(settings(program), file),
  );
  add('restore', ['FILE'], 'Put a backup back, and renew its dice. Stop the server first').action(
    async (file: string) => (await operate()).restore(settings(program), file),
  );
  add(
    'renew-dice',
    [],
    'Give every room a new dice secret. Run it after rolling a disk or a database server back',
  ).action(() => run('renew-dice'));
  add(
    'verify',
    ['FILE'],
    'Recompute the dice of an exported room, offline. Exits with 1 if they do not match',
  ).action(async (file: string) => (await import('./verify')).verify(file));

  return program.allowExcessArguments().action(() => {
    if (program.args.length === 0) return serve();
    throw new Fatal(`There is no command ${program.args[0]}. See plot-armor --help.`);
  });
}

/** Runs a program to its end. Whatever stops it early is told in one line. */
export async function runToEnd(program: Promise<unknown>): Promise<void> {
  try {
    await program;
  } catch (error) {
    // Commander has printed its own.
    if (!(error instanceof CommanderError)) console.error(causeOf(error));
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
  }
  // Only once all output is written, as a pipe may be slow.
  process.stdout.write('', () => process.exit());
}

export function cli(args: string[]): Promise<void> {
  return runToEnd(commandLine().parseAsync(args, { from: 'user' }));
}
