import { byCell, cellKey, cellOf, linesIn } from '#engine/cells.ts';
import type { Values } from '#engine/field.ts';
import { setBody } from '#games/rqg/combat/body-commands.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { COMMON_WEAPONS, type CommonWeapon, commonWeapon } from '#games/rqg/core/common-weapons.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { usualSkill } from '#games/rqg/core/weapon-commands.ts';
import { carry } from '#games/rqg/creation/writing.ts';
import type { SheetPage } from './page.ts';

/** By the name that the sheet has for it. */
const carried = ({ weapons }: RqgSheet, common: CommonWeapon): string | undefined =>
  [...weapons.keys()].find((name) => commonWeapon(name) === common);

const trainedIn = (sheet: RqgSheet): CommonWeapon[] =>
  COMMON_WEAPONS.filter(({ name }) => (sheet.abilities.get(usualSkill(sheet, name))?.rating ?? 0) > 0);

export const weapons: SheetPage = {
  description: 'Pick weapons from the common list.',
  ask({ sheet }) {
    const ticked = sheet.weapons.size > 0 ? COMMON_WEAPONS.filter((each) => carried(sheet, each)) : trainedIn(sheet);
    const options = COMMON_WEAPONS.map(({ name }) => ({
      id: name,
      label: name,
      detail: `${ratingOf(sheet, usualSkill(sheet, name))}%`,
    }));
    return {
      title: 'Weapons',
      help: 'Change their numbers, or add others, on the sheet.',
      fields: [{ kind: 'many', key: 'weapons', label: 'Carried', options, initial: ticked.map(({ name }) => name) }],
    };
  },
  save: ({ sheet }, { values }) =>
    COMMON_WEAPONS.flatMap((common) => {
      const [name, isTicked] = [carried(sheet, common), values.list('weapons').includes(common.name)];
      if (isTicked) return name ? [] : carry(sheet, common);
      return name ? [{ type: 'rqg.weapon-removed', name } as const] : [];
    }),
  skip: ({ sheet }) => (sheet.weapons.size > 0 ? [] : trainedIn(sheet).flatMap((common) => carry(sheet, common))),
};

const POINTS = { max: 999, usual: 9 };
const EVERYWHERE = 'Everywhere';

const pointsOn = (values: Values, location: string): number =>
  values.number(cellKey(values.has(cellKey(location)) ? location : EVERYWHERE));

export const armour: SheetPage = {
  description: 'Give each hit location its armour.',
  ask({ sheet: { body } }) {
    const usual = Math.min(...body.map(({ armour }) => armour));
    return {
      title: 'Armour',
      fields: [
        cellOf({ ...POINTS, grid: 'Points' }, EVERYWHERE, usual || undefined),
        ...body.map(({ name, armour }) =>
          cellOf({ ...POINTS, grid: 'Except' }, name, armour === usual ? undefined : armour),
        ),
      ],
      preview: (values) => ({ blanks: byCell(linesIn(values), (name) => pointsOn(values, name)) }),
    };
  },
  save: ({ sheet }, { values }) =>
    setBody(
      sheet,
      sheet.body.map((each) => ({ ...each, armour: pointsOn(values, each.name) })),
    ),
};
