import { host } from './support/host.ts';
import { expect, test } from './support/player.ts';

test('the security policy allows a relay on another origin, a blob worker and the camera', async ({ page, server }) => {
  const elsewhere = await host('dist/app', { relay: true });
  await page.goto(server.url);

  const reply = await page.evaluate(
    async (url) => {
      const socket = new WebSocket(url);
      socket.onopen = () => socket.send(JSON.stringify({ n: 7, type: 'nudge', token: 'a'.repeat(64) }));
      return new Promise((resolve) => {
        socket.onmessage = socket.onerror = ({ data }) => resolve(data);
      });
    },
    `${elsewhere.url.replace('http', 'ws')}relay`,
  );
  expect(reply).toBe('{"n":7}');

  const worked = await page.evaluate(() => {
    const worker = new Worker(URL.createObjectURL(new Blob(['postMessage(true)'])));
    return new Promise((resolve) => {
      worker.onmessage = worker.onerror = ({ data }) => resolve(data);
    });
  });
  expect(worked).toBe(true);
  expect(await page.evaluate(() => document.featurePolicy.allowsFeature('camera'))).toBe(true);

  const fetched = page.evaluate((url) => fetch(url, { mode: 'no-cors' }).then(() => {}), `${elsewhere.url}healthz`);
  await expect(fetched).rejects.toThrow('Failed to fetch');
  await elsewhere.stop();
});
