import { RUNEQUEST_WORDS } from '#test/support/foreign-words.ts';
import { expect, type Player } from './player.ts';

/** Nothing on the screen, under Adjust or not, is in another game's words. */
export async function expectOwnWords({ page }: Player, ...others: RegExp[]) {
  for (const words of [RUNEQUEST_WORDS, ...others]) await expect(page.locator('body')).not.toContainText(words);
}
