import { expect, test } from './support/player.ts';

/** Gives the page a share sheet that takes files, or only links, and that ends as `outcome` says. */
function withShareSheet(page, outcome: 'sent' | 'refused' | 'hanging', takesFiles = true) {
  return page.evaluate(
    ([outcome, takesFiles]) => {
      navigator.canShare = () => takesFiles;
      navigator.share = async ({ files: [file] }) => {
        if (outcome === 'hanging') await new Promise(() => {});
        if (outcome === 'refused') throw new DOMException('Permission denied', 'NotAllowedError');
        window.shared = await file.text();
      };
    },
    [outcome, takesFiles],
  );
}

async function toChronicle(player) {
  await player.openSample();
  await player.goTo('History');
  await player.page.getByRole('link', { name: 'Chronicle' }).tap();
  await expect(player.main).toContainText('The chronicle of Oriane');
}

test('the chronicle is shared as plain text', async ({ player, page }) => {
  await withShareSheet(page, 'sent');
  await toChronicle(player);
  await player.tap('Share');
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/^The chronicle of Oriane Redcloak\n[^\\#*]+$/);
});

test('Share is not offered where files cannot be shared', async ({ player, page }) => {
  await withShareSheet(page, 'sent', false);
  await toChronicle(player);
  await expect(page.getByRole('button', { name: 'Share' })).toHaveCount(0);
});

test('a share that is refused offers the download, and one that hangs stops no button', async ({ player, page }) => {
  await withShareSheet(page, 'refused');
  await toChronicle(player);
  await player.tap('Share');
  await expect(page.getByRole('alert')).toHaveText('The share sheet would not take it.Download');
  await withShareSheet(page, 'hanging');
  await player.tap('Share');
  await player.goTo('Table');
  await player.tap('End scene');
  await expect(player.main).toContainText('scene 3');
});

test('a copy that fails says so on top of its dialog', async ({ player, page }) => {
  await player.openSample();
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  });
  await player.goTo('Table');
  await player.tap('Stat block');
  await player.tap('Copy');
  await expect(player.dialog.getByRole('alert')).toContainText('The browser would not copy it.');
  await player.look('copy-failed');
  await player.tap('Dismiss');
});

test('play at the table counts as played since the last copy', async ({ player }) => {
  await player.openSample();
  await player.goTo('Table');
  await player.tap('Back up character');
  await player.tap('Download');
  await expect(player.main).toContainText(/Backed up on \d+ \w+ \d+\./);
  await player.tap('Next day');
  await expect(player.main).toContainText('and played since');
});
