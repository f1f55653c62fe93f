import { expect, type Player } from './player.ts';

/** Works the pages, counting every tap but those on digits. */
export function pagesOf(player: Player) {
  const pad = player.card.getByRole('group', { name: 'Number pad' });
  const box = (name: string) => player.card.getByRole('textbox', { name, exact: true });

  async function key(digits: string | number) {
    for (const digit of String(digits)) await pad.getByRole('button', { name: digit, exact: true }).tap();
  }
  /** A box is tapped only if the pad has not come to it by itself. */
  async function reach(name: string) {
    if (await box(name).evaluate((input) => input.closest('.current') !== null)) return;
    await box(name).tap();
    player.taps++;
  }
  return {
    box,
    key,
    async keyIn(numbers: Record<string, number>) {
      for (const [name, number] of Object.entries(numbers)) {
        await reach(name);
        if (number > 99) await player.tap('100+', pad);
        await key(number);
        await expect(box(name)).toHaveValue(String(number));
      }
    },
    async preset(number: number, ...names: string[]) {
      for (const name of names) {
        await reach(name);
        await player.tap(`Enter ${number}`, pad);
      }
    },
    async write(label: string, text: string) {
      await player.card.getByLabel(label, { exact: true }).tap();
      await player.page.keyboard.type(text);
      player.taps++;
    },
    async tick(...names: string[]) {
      for (const name of names) await player.card.getByRole('checkbox', { name }).first().tap();
      player.taps += names.length;
    },
    async turn(to: string, by = 'Next') {
      await player.tap(by, player.card);
      await expect(player.card.getByRole('heading', { level: 3 })).toHaveText(to);
    },
  };
}

export async function expectOnSheet(player: Player, ratings: Record<string, number>) {
  for (const [name, rating] of Object.entries(ratings))
    await expect(player.main.getByRole('button', { name: `${name} ${rating}%` }).first()).toBeVisible();
}
