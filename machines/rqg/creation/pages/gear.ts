import { byCell, cellKey, cellOf, linesIn } from '#engine/cells.ts';
import type { Values } from '#engine/field.ts';
import { setBody } from '#games/rqg/combat/body-commands.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { type CommonWeapon, weaponAmong, weaponsAt } from '#games/rqg/core/common-weapons.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { usualSkill } from '#games/rqg/core/weapon-commands.ts';
import { carry } from '#games/rqg/creation/writing.ts';
import type { SheetPage } from './page.ts';

/** By the name that the sheet has for it. */
const carried = ({ weapons }: RqgSheet, all: readonly CommonWeapon[], common: CommonWeapon): string | undefined =>
  [...weapons.keys()].find((name) => weaponAmong(all, name) === common);

const skillFor = (sheet: RqgSheet, { name, skill }: CommonWeapon): string => skill ?? usualSkill(sheet, name);

const trainedIn = (sheet: RqgSheet, all: readonly CommonWeapon[]): CommonWeapon[] =>
  all.filter(({ name }) => (sheet.abilities.get(usualSkill(sheet, name))?.rating ?? 0) > 0);

export const weapons: SheetPage = {
  description: 'Pick weapons from the common list.',
  ask(world) {
    const [{ sheet }, all] = [world, weaponsAt(world)];
    const ticked = sheet.weapons.size > 0 ? all.filter((each) => carried(sheet, all, each)) : trainedIn(sheet, all);
    const options = all.map((each) => ({
      id: each.name,
      label: each.name,
      detail: `${ratingOf(sheet, skillFor(sheet, each))}%`,
    }));
    return {
      title: 'Weapons',
      help: 'Change their numbers, or add others, on the sheet.',
      fields: [{ kind: 'many', key: 'weapons', label: 'Carried', options, initial: ticked.map(({ name }) => name) }],
    };
  },
  save(world, { values }) {
    const [{ sheet }, all] = [world, weaponsAt(world)];
    return all.flatMap((common) => {
      const [name, isTicked] = [carried(sheet, all, common), values.list('weapons').includes(common.name)];
      if (isTicked) return name ? [] : carry(sheet, common);
      return name ? [{ type: 'rqg.weapon-removed', name } as const] : [];
    });
  },
  skip(world) {
    const { sheet } = world;
    return sheet.weapons.size > 0 ? [] : trainedIn(sheet, weaponsAt(world)).flatMap((common) => carry(sheet, common));
  },
};

const POINTS = { max: 999, usual: 9 };
const EVERYWHERE = 'Everywhere';

const LUNARS = 'Lunars';

const pointsOn = (values: Values, location: string): number =>
  values.number(cellKey(values.has(cellKey(location)) ? location : EVERYWHERE));

export const armour: SheetPage = {
  description: 'Give each hit location its armour, and count your money.',
  ask({ sheet }) {
    const { body } = sheet;
    const usual = Math.min(...body.map(({ armour }) => armour));
    return {
      title: 'Armour and money',
      fields: [
        cellOf({ ...POINTS, grid: 'Points' }, EVERYWHERE, usual || undefined),
        ...body.map(({ name, armour }) =>
          cellOf({ ...POINTS, grid: 'Except' }, name, armour === usual ? undefined : armour),
        ),
        cellOf({ grid: 'Money', max: 99_999, usual: 99_999 }, LUNARS, sheet.money || undefined),
      ],
      preview: (values) => ({
        blanks: byCell(linesIn(values), (name) => (name === LUNARS ? 0 : pointsOn(values, name))),
      }),
    };
  },
  save({ sheet }, { values }) {
    const from = sheet.money;
    const by = values.number(cellKey(LUNARS)) - from;
    const body = sheet.body.map((each) => ({ ...each, armour: pointsOn(values, each.name) }));
    return [...setBody(sheet, body), by !== 0 && { type: 'possessions.money-changed', from, by }];
  },
};
