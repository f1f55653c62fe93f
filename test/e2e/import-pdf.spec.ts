import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { skeinShow } from '../support/command.ts';

const NAMES = ['Wenna Thistle', 'Orl Flintfoot', 'Dorvan Reed', 'Irsa Longstride', 'Måns Greyrock'];
const LOCATIONS = [
  ['Right Leg', '01–04', 3, 5],
  ['Left Leg', '05–08', 3, 5],
  ['Abdomen', '09–11', 2, 5],
  ['Chest', '12', 4, 6],
  ['Right Arm', '13–15', 0, 4],
  ['Left Arm', '16–18', 0, 4],
  ['Head', '19–20', 5, 5],
];

const table = (...rows: unknown[][]) => `<table>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;

/** `own` tells one character's numbers from the next one's. */
const blockOf = (name: string, own: number) => `
  <h2>${name}</h2><p>Initiate of Issaries.
  <p>STR 14 CON 12 SIZ 13 DEX 11 INT 14 POW 13 CHA ${10 + own}
  <p><b>Hit Points:</b> 13 <b>Move:</b> 8
  ${table(['Location', 'D20', 'Armor/HP'], ...LOCATIONS.map(([at, faces, armour, points]) => [at, faces, `${armour}/${points}`]))}
  ${table(
    ['Weapon', '%', 'Damage', 'SR', 'Pts'],
    ['Broadsword<sup>1</sup>', 80 + own, '1D8+1+1D4', 7, 12],
    ['Composite Bow', 60, '1D8+1', 'S/MR', 7],
  )}
  <p><b>Runes:</b> Earth 70%, Water 30%, Harmony 75%, Movement ${80 + own}%.
  <p><b>Rune Points:</b> 3 (Issaries)
  <p><b>Spirit Magic:</b> Befuddle (2 pts.), Heal 2, Detect Enemies (1 pt.).
  <p><b>Passions:</b> Honor 70%, Love (Family) 60%, Loyalty (Black Rock Clan) 70%, Hate (Trolls) 60%.
  <p><b>Skills:</b> Fast Talk 50%, First Aid 45%, Speak Own Language (Heortling) 60%, Manage Household 35%,
  Move Quietly ${30 + own}%.`;

const BOOK = `<!doctype html><meta charset="utf-8"><style>
  @page { size: 148mm 120mm; margin: 14mm; @top-center { content: "TALES OF THE MARSH" } @bottom-center { content: counter(page) } }
  main { columns: 2; column-gap: 10mm; column-fill: auto; font: 9pt serif }
  h2, p { margin: 0 0 2pt; font-size: inherit; orphans: 1; widows: 1 }
  table { width: 100%; font-size: 8pt }
</style><main>${NAMES.map(blockOf).join('')}</main>`;

const factsOf = (name: string, own: number) => ({
  name,
  game: 'rqg',
  characteristics: { STR: 14, CON: 12, SIZ: 13, DEX: 11, INT: 14, POW: 13, CHA: 10 + own },
  runes: { Earth: 70, Water: 30, Harmony: 75, Movement: 80 + own },
  passions: { Honor: 70, 'Love (Family)': 60, 'Loyalty (Black Rock Clan)': 70, 'Hate (Trolls)': 60 },
  skills: {
    Broadsword: 80 + own,
    'Composite Bow': 60,
    'Fast Talk': 50,
    'First Aid': 45,
    'Speak Own Language (Heortling)': 60,
    'Manage Household': 35,
    'Move Quietly': 30 + own,
  },
  hitPoints: 13,
  magicPoints: 13,
  cults: { Issaries: 3 },
  spells: ['Befuddle', 'Detect Enemies', 'Heal'],
  weapons: {
    Broadsword: { chance: 80 + own, damage: '1D8+1', bonus: 'whole' },
    'Composite Bow': { chance: 60, damage: '1D8+1', bonus: 'none' },
  },
  locations: Object.fromEntries(LOCATIONS.map(([at, , armour, hitPoints]) => [at, { armour, hitPoints }])),
});

test('the text of a two-column PDF is read, in the order it was set or as it lies on the page', async ({ page }) => {
  await page.setContent(BOOK);
  const input = await page.pdf({ preferCSSPageSize: true });
  const extracted = (mode: string) => execFileSync('pdftotext', [mode, '-', '-'], { input, encoding: 'utf8' });
  const [inOrder, laidOut] = [extracted('-raw'), extracted('-layout')];
  expect(inOrder.split('\f').length).toBeGreaterThan(2);
  expect(laidOut).toMatch(/\S {3,}(Runes|Passions|Skills|Hit Points):/);

  // A viewer's Copy gives no form feeds.
  for (const text of [inOrder, inOrder.replaceAll('\f', ''), laidOut]) {
    const { stdout, stderr } = await skeinShow(text, '--json');
    expect(stderr).not.toContain('In doubt');
    expect(JSON.parse(stdout)).toEqual(NAMES.map(factsOf));
  }
});
