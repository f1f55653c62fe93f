#!/usr/bin/env node
import { CHECK_USAGE, check } from './check.ts';
import { PRUNE_USAGE, prune, USAGE_USAGE, usage } from './operate.ts';
import { SERVE_USAGE, serve } from './serve.ts';
import { SHOW_USAGE, show } from './show.ts';
import { printable } from './terminal/printable.ts';

const commands = new Map([
  ['serve', { run: serve, flags: SERVE_USAGE, job: 'Serves the app, and a relay for shared tables.' }],
  ['usage', { run: usage, flags: USAGE_USAGE, job: 'Says what a relay holds, and for whom.' }],
  ['prune', { run: prune, flags: PRUNE_USAGE, job: 'Removes tables and characters from a relay.' }],
  [
    'show',
    { run: show, flags: SHOW_USAGE, job: 'Prints the characters in a backup, a Foundry actor or a stat block.' },
  ],
  ['check', { run: check, flags: CHECK_USAGE, job: 'Checks rule packs, and runs their examples.' }],
]);

const USAGE = `Usage: ${[...commands.values()].map(({ flags }) => flags).join('\n       ')}`;

const isHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

const [name = '', ...args] = process.argv.slice(2);
try {
  const command = commands.get(name);
  if (command && args.some(isHelp)) console.log(`Usage: ${command.flags}\n\n${command.job}`);
  else if (command) await command.run(args);
  else if (isHelp(name)) console.log(USAGE);
  else throw new Error(USAGE);
} catch (error) {
  console.error(printable(error instanceof Error ? error.message : String(error)));
  process.exitCode = 1;
}
