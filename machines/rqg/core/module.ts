import type { Module } from '#engine/game.ts';
import { removeAbility, setAffinity, writeAbility } from '#games/rqg/core/ability-commands.ts';
import { onChange } from '#games/rqg/core/define.ts';
import { editNumbers } from '#games/rqg/core/editable-commands.ts';
import { removeEntry, writeCult } from '#games/rqg/core/particular-commands.ts';
import { adjustPoints, restoreAll } from '#games/rqg/core/point-commands.ts';
import { keepPointsLeft } from '#games/rqg/core/points.ts';
import {
  dismissEffect,
  writeCharacteristics,
  writeMove,
  writeNotes,
  writeReputation,
} from '#games/rqg/core/sheet-commands.ts';
import { writeWeapon } from '#games/rqg/core/weapon-commands.ts';
import { abilityRoll } from './ability-roll.ts';
import { aids } from './aids.ts';
import { augment } from './augment.ts';
import { calls } from './calls.ts';
import { characteristicRoll } from './characteristic-roll.ts';
import { experience } from './experience.ts';
import { freeRoll } from './free-roll.ts';
import { inspiration } from './inspiration.ts';
import { opposedRoll } from './opposed-roll.ts';
import { opposing } from './opposing.ts';
import { reputationRoll } from './reputation-roll.ts';
import { resistanceRoll } from './resistance-roll.ts';

export const core: Partial<Module> = {
  procedures: [
    abilityRoll,
    characteristicRoll,
    opposedRoll,
    opposing,
    resistanceRoll,
    reputationRoll,
    freeRoll,
    augment,
    inspiration,
    experience,
  ],
  commands: [
    writeCharacteristics,
    writeAbility,
    setAffinity,
    removeAbility,
    adjustPoints,
    restoreAll,
    writeCult,
    writeWeapon,
    removeEntry,
    writeReputation,
    writeMove,
    writeNotes,
    dismissEffect,
    editNumbers,
  ],
  handlers: [onChange(keepPointsLeft), ...aids],
  calls,
};
