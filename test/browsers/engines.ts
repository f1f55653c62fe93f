import { launch } from 'puppeteer-core';
import { Builder, By, until } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import which from 'which';
import { findFirefox } from '../../scripts/browsers.js';

/** What the story needs of a browser. Elements are named by XPath, which both drivers read. */
export interface Engine {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Closes the app's page, and opens a blank one. */
  restart(): Promise<void>;
  click(path: string): Promise<void>;
  fill(path: string, text: string): Promise<void>;
  evaluate<Result>(script: () => Result): Promise<Result>;
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<void>;
}

const PATIENCE = 30_000;
const PHONE = { width: 360, height: 720 };

/** Both drivers count an element as in view even when it is under the tab bar. */
const centre = (element: Element) => element.scrollIntoView({ block: 'center' });

/** The system's own Firefox over WebDriver BiDi, with its profile on disk, so that a restart is of the whole browser. */
export async function openFirefox(profile: string): Promise<Engine> {
  const start = () =>
    launch({ browser: 'firefox', executablePath: findFirefox(), userDataDir: profile, defaultViewport: PHONE });
  let browser = await start();
  let page = await browser.newPage();
  const at = (path: string) => page.locator(`xpath/${path}`).setTimeout(PATIENCE);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    async restart() {
      await browser.close();
      browser = await start();
      page = await browser.newPage();
    },
    async click(path) {
      await (await at(path).waitHandle()).evaluate(centre);
      await at(path).click();
    },
    fill: (path, text) => at(path).fill(text),
    evaluate: (script) => page.evaluate(script),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}

/** WebKitGTK over WebDriver. A driven WebKit keeps its storage in memory, so a restart is only of the page. */
export async function openWebKit(): Promise<Engine> {
  const port = await findFreePort();
  const server = new DriverService(which.sync('WebKitWebDriver'), { port, loopback: true, args: [`--port=${port}`] });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await server.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await driver.manage().window().setRect(PHONE);
  const at = (path: string) => driver.wait(until.elementLocated(By.xpath(path)), PATIENCE);
  return {
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    async restart() {
      const old = await driver.getWindowHandle();
      await driver.switchTo().newWindow('tab');
      const blank = await driver.getWindowHandle();
      await driver.switchTo().window(old);
      await driver.close();
      await driver.switchTo().window(blank);
    },
    async click(path) {
      await driver.executeScript(centre, await at(path));
      await at(path).click();
    },
    async fill(path, text) {
      await at(path).clear();
      await at(path).sendKeys(text);
    },
    evaluate: (script) => driver.executeScript(script),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    quit: () => driver.quit().finally(() => server.kill()),
  };
}
