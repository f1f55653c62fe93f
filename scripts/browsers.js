import which from 'which';

const find = (name) => which.sync(name, { nothrow: true });

export const findFirefox = () => process.env.FIREFOX ?? find('firefox-esr') ?? find('firefox');

/** WebKitGTK has no headless mode, so it needs a virtual screen too. */
export const hasWebKit = () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every(find);
