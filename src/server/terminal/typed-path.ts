import { resolve } from 'node:path';

/** npm runs a script in the package's folder, and says in INIT_CWD where the command was typed. */
export const typedPath = (file: string): string =>
  resolve((process.env.npm_lifecycle_event === 'skein' && process.env.INIT_CWD) || '', file);
