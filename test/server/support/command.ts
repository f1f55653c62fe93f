import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';

export const FROM_SOURCE = ['--import', 'tsx', 'src/server/skein.ts'];

/** Runs a `skein` command to its end. */
export function skein(...args: string[]): Promise<{ code: number; output: string }> {
  return new Promise((resolve) =>
    execFile(process.execPath, [...FROM_SOURCE, ...args], (error, stdout, stderr) =>
      resolve({ code: Number(error?.code ?? 0), output: stdout + stderr }),
    ),
  );
}

/** Runs `skein serve` as a process of its own. `url` is missing if it ended instead of starting. */
export async function serveProcess(flags: string[], { command = FROM_SOURCE, env = {} } = {}) {
  const child = spawn(process.execPath, [...command, 'serve', '--app', 'public', ...flags], {
    env: { ...process.env, PORT: '0', ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  await Promise.race([once(child.stdout, 'data'), ended]);
  return {
    pid: child.pid,
    url: /^Skein is at (\S+)/m.exec(output)?.[1],
    ended,
    kill(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
