#!/usr/bin/env node
import { CHECK_USAGE, check } from './check.ts';
import { PRUNE_USAGE, prune, USAGE_USAGE, usage } from './operate.ts';
import { serve } from './serve.ts';
import { SHOW_USAGE, show } from './show.ts';
import { printable } from './terminal/printable.ts';

const USAGE = `Usage: skein serve [--port PORT] [--host HOST] [--data DIR | --database URL] [--cert FILE --key FILE] [--code CODE]
       ${USAGE_USAGE}
       ${PRUNE_USAGE}
       ${SHOW_USAGE}
       ${CHECK_USAGE}`;

const commands = new Map([
  ['serve', serve],
  ['usage', usage],
  ['prune', prune],
  ['show', show],
  ['check', check],
]);

const [name = '', ...args] = process.argv.slice(2);
try {
  const command = commands.get(name);
  if (command) await command(args);
  else if (name === '--help') console.log(USAGE);
  else throw new Error(USAGE);
} catch (error) {
  console.error(printable(error instanceof Error ? error.message : String(error)));
  process.exitCode = 1;
}
