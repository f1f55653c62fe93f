import { allFigures } from '#engine/figures.ts';
import type { Game, Module } from '#engine/game.ts';
import { combine } from '#engine/game.ts';
import { common } from '#games/common/module.ts';
import { chaosFigures } from '#games/rqg/chaos/figures.ts';
import { recount } from '#games/rqg/combat/fight.ts';
import { combatFigures } from '#games/rqg/combat/figures.ts';
import { showInFight } from '#games/rqg/combat/order.ts';
import { calendar } from '#games/rqg/core/calendar.ts';
import { dateForm } from '#games/rqg/core/date-form.ts';
import { coreFigures } from '#games/rqg/core/figures.ts';
import { dataEntry } from '#games/rqg/data-entry.ts';
import { describe, summary } from '#games/rqg/describe.ts';
import { heroquestFigures } from '#games/rqg/heroquest/figures.ts';
import { identity } from '#games/rqg/identity.ts';
import type { WholeSheet } from '#games/rqg/models.ts';
import { houseRules, models } from '#games/rqg/models.ts';
import { withRqgPacks } from '#games/rqg/packs/module.ts';
import { pinRolls } from '#games/rqg/pins/commands.ts';
import { changeMoney, dropItem, writeItem, writeRansom } from '#games/rqg/possessions/commands.ts';
import { possessionFigures } from '#games/rqg/possessions/layer.ts';
import { skipTask, train } from '#games/rqg/seasons/commands.ts';
import { lateRest, rest, restSixHours } from '#games/rqg/seasons/rest.ts';
import { chaos } from './chaos/module.ts';
import { combat } from './combat/module.ts';
import { core } from './core/module.ts';
import { copying } from './creation/copying.ts';
import { isBlank, making } from './creation/making.ts';
import { heroquest } from './heroquest/module.ts';
import { magic } from './magic/module.ts';
import { stations } from './stations/module.ts';

const seasons: Partial<Module> = { commands: [restSixHours, train, skipTask], handlers: [rest, lateRest] };
const possessions: Partial<Module> = { commands: [changeMoney, writeRansom, writeItem, dropItem] };

const builtIn: Game = {
  ...combine(common, core, combat, magic, seasons, possessions, chaos, heroquest, stations, {
    procedures: [making, copying],
    commands: [pinRolls],
  }),
  ...models,
  showInFight,
  recount,
  calendar: { ...calendar, form: dateForm },
  houseRules,
  figures: allFigures<WholeSheet>(chaosFigures, coreFigures, combatFigures, possessionFigures, heroquestFigures),
  lingering: ['Wounds'],
  dataEntry,
  asides: [
    'rqg.check-set',
    'rqg.experience-rolled',
    'rqg.resistance-settled',
    'magic.pow-rolled',
    'combat.damage-dealt',
    'chaos.atonement-week-passed',
    'hero.rolled',
    'hero.spirit-changed',
  ],
  creation: { making, copying, isBlank },
  describe,
  summary,
  identity,
  terms: ['Chaos', 'Feature', 'Features', 'Hero', 'Pact', 'Passion', 'POW', 'Rune', 'Runes', 'Spirit', 'WILL'],
  credits: [
    'RuneQuest: Roleplaying in Glorantha is published by Chaosium, and you need it to play. Skein is not published or endorsed by Chaosium.',
    'The Chaos rules are house rules whose text names no author. The order of modifiers follows “Unwritten Rules”, on the Akhelas blog.',
    'The heroquest WILL rules are an unofficial variant by Steve Maurer, 1989.',
  ],
};

export const game: Game = withRqgPacks(builtIn);
