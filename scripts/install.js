// Lets every npm script work on a fresh clone. Each flag also makes sure of some programs that tests need.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

// Installers talk on stderr, so that the output of the script that follows can be piped.
const run = (command) => execSync(command, { stdio: ['inherit', 2, 2] });

const stamp = 'node_modules/.installed';
const wanted = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  // As `prepare`, this runs inside another npm. That may have just installed everything, or may pass down its flags.
  const isInstalled = ['install', 'ci'].includes(process.env.npm_command) && existsSync('node_modules/vite');
  if (!isInstalled) run('npm ci --include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund');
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

/** Installs Debian packages where that needs no password, and otherwise says how. */
function need(packages) {
  if (canUseApt) return apt(packages);
  console.error(`These tests need more programs on PATH. On Debian, run "sudo apt-get install ${packages}".`);
  process.exitCode = 1;
}

if (process.argv.includes('--postgres')) {
  const { findPostgres } = await import('./postgres.js');
  if (!findPostgres()) need('postgresql');
}

if (process.argv.includes('--pdf')) {
  const { default: which } = await import('which');
  if (!which.sync('pdftotext', { nothrow: true })) need('poppler-utils');
}

if (process.argv.includes('--other-browsers')) {
  const { findFirefox, hasWebKit } = await import('./browsers.js');
  if (!findFirefox()) need('firefox-esr');
  if (!hasWebKit()) need('webkit2gtk-driver xvfb xauth');
}
