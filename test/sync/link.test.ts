import { expect, test } from 'vitest';
import { Device, openRelay, quiet } from '#test/support/device.ts';

test('play that outruns every round of an exchange is sent by the next, and is called no fault', async () => {
  const device = await Device.open();
  const { table, character } = await device.host();
  const [relay, stage] = [await openRelay(), device.stage(character)];
  const { token } = [...device.replicator.channels.values()].find(({ plan }) => plan.thread === character).seal;
  let notesLeft = 8;
  device.connect(relay, async (send, request) => {
    if (request.type === 'push' && request.token === token && notesLeft-- > 0)
      await stage.edit({ type: 'character.noted', text: 'And another thing.' });
    return send();
  });
  await quiet([device]);
  expect([notesLeft, device.link.progressOf(table)]).toEqual([-1, { state: 'sent' }]);
});
