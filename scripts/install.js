// Lets every npm script work on a fresh clone. --browser and --postgres also make sure of those programs.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

// Installers talk on stderr, so that the output of the script that follows can be piped.
const run = (command) => execSync(command, { stdio: ['inherit', 2, 2] });

const stamp = 'node_modules/.installed';
const wanted = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  // Under `prepare` this inherits the flags of an outer npm, which may be installing globally or only pretending.
  run('npm ci --include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund');
  writeFileSync(stamp, wanted);
}

const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
const apt = (name) => run(`apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ${name}`);

if (process.argv.includes('--browser')) {
  const { findChromium } = await import('./chromium.js');
  if (!findChromium()) {
    if (canUseApt) apt('chromium');
    else run('npx playwright install chromium');
  }
}

if (process.argv.includes('--postgres')) {
  const { findPostgres } = await import('./postgres.js');
  if (!findPostgres()) {
    if (canUseApt) apt('postgresql');
    else {
      console.error('The tests need PostgreSQL. Run "sudo apt-get install postgresql", or put its initdb on PATH.');
      process.exitCode = 1;
    }
  }
}
