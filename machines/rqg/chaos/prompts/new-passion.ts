import type { Fields, Values } from '#engine/field.ts';
import { evolved } from '#engine/world.ts';
import type { ChaosWorld } from '#games/rqg/chaos/define.ts';
import type { ChaosSheet } from '#games/rqg/chaos/state.ts';
import { spelled } from '#games/rqg/core/abilities.ts';
import { nameField } from '#games/rqg/core/ability-commands.ts';
import { setRating } from '#games/rqg/core/changes.ts';
import type { CoreEvent } from '#games/rqg/core/events.ts';

// A sheet starts empty, so one with no Passion is asked for one when it must resist, and keeps it.

/** `whose` is "Your", or a name with its ’s. */
export function newPassionFields(sheet: ChaosSheet, key: string, whose: string): Fields {
  const hint = 'Asked once, then kept on the sheet.';
  return [
    { ...nameField(sheet, 'passion'), key: `${key} name`, label: `${whose} Passion` },
    { kind: 'number', key: `${key} rating`, label: 'Its rating, in percent', hint, min: 1, max: 999 },
  ];
}

interface Resisting {
  readonly passion: string;
  /** What writes it on the sheet, if it was typed. */
  readonly learned: readonly CoreEvent[];
  /** The sheet once that is done, so that the odds follow what is typed. */
  readonly sheet: ChaosSheet;
}

/** The Passion that was typed in those fields, or else picked under their key. */
export function passionIn(world: ChaosWorld, sheet: ChaosSheet, values: Values, key: string): Resisting {
  if (!values.has(`${key} name`)) return { passion: values.text(key), learned: [], sheet };
  const passion = spelled(sheet, 'passion', values.text(`${key} name`));
  const learned = setRating(sheet, passion, 'passion', values.number(`${key} rating`));
  return { passion, learned, sheet: evolved(world, sheet, learned) };
}
