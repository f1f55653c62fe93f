// Lets every npm script work on a fresh clone. With --browser, it also makes sure of a Chromium.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

// Installers talk on stderr, so that the output of the script that follows can be piped.
const run = (command) => execSync(command, { stdio: ['inherit', 2, 2] });

const stamp = 'node_modules/.installed';
const wanted = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  run('npm ci --include=dev --ignore-scripts');
  writeFileSync(stamp, wanted);
}

if (process.argv.includes('--browser')) {
  const { findChromium } = await import('./chromium.js');
  if (!findChromium()) {
    const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
    run(
      canUseApt
        ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium'
        : 'npx playwright install chromium',
    );
  }
}
