import { readFile, stat } from 'node:fs/promises';
import { games } from '#machines/registry.ts';
import { TOO_LONG } from '#packs/format/check.ts';
import { LIMITS } from '#packs/format/limits.ts';
import { readPack } from '#packs/format/yaml.ts';
import { hostOf } from '#packs/play/host.ts';
import { printable } from './terminal/printable.ts';
import { typedPath } from './terminal/typed-path.ts';

export const CHECK_USAGE = 'skein check FILE...';

async function faultsIn(file: string): Promise<string[]> {
  const found = await stat(typedPath(file)).catch(() => undefined);
  if (!found?.isFile()) return [`${file}: There is no such file.`];
  if (found.size > LIMITS.bytes) return [`${file}:1:1: ${TOO_LONG}`];
  const hosts = await Promise.all(games.map(async ({ load }) => hostOf((await load()).game)));
  const { faults = [] } = readPack(new TextDecoder().decode(await readFile(typedPath(file))), ...hosts);
  return faults.map(({ line, column, message }) => `${file}:${line}:${column}: ${message}`);
}

export async function check(files: string[]): Promise<void> {
  if (files.length === 0) throw new Error(`Usage: ${CHECK_USAGE}`);
  for (const file of files) {
    const faults = await faultsIn(file);
    if (faults.length > 0) process.exitCode = 1;
    for (const line of faults.length > 0 ? faults : [`${file}: No faults.`])
      console.log(printable(line.replaceAll('\n', ' ')));
  }
}
