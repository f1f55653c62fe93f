import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs `skein show` on a file in another folder, named as it would be by someone who ran npm there. */
export async function skeinShow(content: string | Buffer, ...options: string[]) {
  const folder = await mkdtemp(join(tmpdir(), 'skein-'));
  await writeFile(join(folder, 'given.txt'), content);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'src/server/skein.ts', 'show', 'given.txt', ...options],
    { encoding: 'utf8', env: { ...process.env, npm_lifecycle_event: 'skein', INIT_CWD: folder } },
  );
  await rm(folder, { recursive: true });
  return { status, stdout, stderr };
}
