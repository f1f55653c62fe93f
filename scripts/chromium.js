import which from 'which';

/** The Chromium named by CHROMIUM or found on PATH. Without one, Playwright uses its own build. */
export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM ?? names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

/** Launch options that keep the browser from calling home. */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
  };
}
