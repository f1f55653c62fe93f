import type { Module } from '#engine/game.ts';
import { havingDefended, takingBlow } from '#games/rqg/combat/blows.ts';
import { makeWhole, mendWeapon, shapeBody, tendLocation, writeArmour } from '#games/rqg/combat/body-commands.ts';
import { beginFight, changeFighters, declare, endFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { addFoes, addMinorFoes, keepInBestiary, writeCharacteristicDice } from '#games/rqg/combat/foe-commands.ts';
import { typeFumbleTable } from '#games/rqg/combat/fumble-table.ts';
import { takingFirstAid } from '#games/rqg/combat/healing.ts';
import { notePeril, warnOfCollapse } from '#games/rqg/combat/peril.ts';
import { bleed, catchUp, die, revive } from '#games/rqg/combat/peril-commands.ts';
import { attack } from './attack.ts';
import { defending } from './defending.ts';
import { firstAid, offerFirstAid } from './first-aid.ts';
import { fumbling } from './fumbling.ts';
import { riposting } from './riposting.ts';

export const combat: Partial<Module> = {
  procedures: [attack, defending, riposting, fumbling, firstAid],
  commands: [
    shapeBody,
    writeArmour,
    tendLocation,
    makeWhole,
    mendWeapon,
    catchUp,
    bleed,
    die,
    revive,
    beginFight,
    changeFighters,
    declare,
    endRound,
    endFight,
    typeFumbleTable,
    addFoes,
    addMinorFoes,
    keepInBestiary,
    writeCharacteristicDice,
  ],
  handlers: [notePeril, warnOfCollapse, offerFirstAid],
  errands: [takingBlow, havingDefended, takingFirstAid],
};
