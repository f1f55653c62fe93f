import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '#dice/seeded.ts';
import { expect, type Player, test } from './support/player.ts';
import { launchOn } from './support/profile.ts';
import { commitsOn, facesIn } from './support/storage.ts';

const KILLS = 50;
const random = seeded(1625);

/** Both skills are at 50% and every face fails, so the weeks never end. Each is two dice and a write to two threads. */
const failingFace = () => 51 + (random() % 45);

async function beginAtoning(player: Player) {
  await player.create('Varanis');
  await player.tap('Break a taboo');
  await player.rollInApp([1]);
  await player.rollInApp([6]);
  await player.tap('Done');
  await player.goTo('Chaos');
  await player.tap(/^Atone/);
  await player.card.getByLabel('Your Meditate').fill('50');
  await player.card.getByLabel('Your Worship').fill('50');
  await player.rollInApp([1, 1]);
  await player.tap('Done');
  await player.goTo('Sheet');
}

/** Taps Roll with a loaded die. `shown` settles in the very task that puts its face in the page. */
async function throwDie(player: Player, face: number) {
  const { page, card } = player;
  await player.loadDice([face]);
  const button = card.getByRole('button', { name: 'Roll D100', disabled: false });
  const shown = page.waitForEvent('console', (message) => message.text() === `shown ${face}`);
  await button.evaluate((element: HTMLElement) => {
    const faces = document.getElementsByClassName('face');
    const place = faces.length;
    new MutationObserver(() => faces[place] && console.log(`shown ${faces[place].textContent}`)).observe(
      document.body,
      {
        childList: true,
        subtree: true,
      },
    );
    setTimeout(() => element.click());
  });
  return { shown };
}

test(`a browser killed ${KILLS} times in play loses no die it showed, and keeps no half of a step`, async ({
  server,
}, info) => {
  test.setTimeout(900_000);
  const profile = info.outputPath('profile');
  let { context, player, kill } = await launchOn(profile);
  await player.install(server.url);
  await server.stop();
  await beginAtoning(player);
  const sheet = player.page.url();
  let held = await commitsOn(player.page);
  const diceBefore = facesIn(held).length;
  await context.close();

  const kept: number[] = [];
  const fates = { 'not yet written': 0, 'written but not shown': 0, shown: 0 };
  let inFlight: { face: number; wasShown: boolean };
  let tapToDie = 0;

  for (let kills = 0; ; kills++) {
    ({ context, player, kill } = await launchOn(profile));
    const { page, main, card } = player;
    await page.goto(sheet);
    await expect(main).toContainText('Atonement: 2 weeks to go');

    const commits = await commitsOn(page);
    const faces = facesIn(commits).slice(diceBefore);
    if (inFlight) {
      const isKept = inFlight.wasShown || faces.length > kept.length;
      if (isKept) kept.push(inFlight.face);
      fates[inFlight.wasShown ? 'shown' : isKept ? 'written but not shown' : 'not yet written']++;
    }
    expect(faces).toEqual(kept);
    expect(commits).toEqual(expect.arrayContaining(held));
    held = commits;

    const weeks = Math.floor(kept.length / 2);
    const count = (type: string) => commits.flatMap(({ events }) => events).filter((each) => each.type === type).length;
    expect([count('chaos.atonement-week-passed'), count('table.date-set')]).toEqual([weeks, weeks]);
    await expect(main).toContainText(new RegExp(`go${weeks} weeks? spent so far`));
    if (kills === KILLS) break;

    // A week that was cut short comes back with its first die as it fell, and asks only for the second.
    const isMidWeek = () => kept.length % 2 === 1;
    await player.tap(isMidWeek() ? 'Resume' : 'One week');
    await expect(card).toContainText(`Week ${weeks + 1}: ${isMidWeek() ? 'Worship' : 'Meditate'}`);
    await expect(card.locator('.face')).toHaveText(isMidWeek() ? [String(kept.at(-1))] : []);

    // One kill in three comes as the die appears. The rest fall anywhere in the time that the last such die took.
    inFlight = { face: failingFace(), wasShown: false };
    const { shown } = await throwDie(player, inFlight.face);
    const [tapped, fraction] = [performance.now(), random() / 2 ** 32];
    const seen = shown.then(
      () => true,
      () => false,
    );
    if (kills % 3 === 0) {
      await shown;
      tapToDie = performance.now() - tapped;
    } else await Promise.race([seen, sleep(tapToDie * fraction)]);
    await kill();
    inFlight.wasShown = await seen;
  }
  await context.close();
  info.annotations.push({ type: 'The die in flight was', description: JSON.stringify(fates) });
});
