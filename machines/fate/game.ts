import { signed } from '#dice/working.ts';
import type { Game } from '#engine/game.ts';
import { combine } from '#engine/game.ts';
import { numberedDays } from '#engine/numbered-days.ts';
import { common } from '#games/common/module.ts';
import { removeAspect, writeAspect } from '#games/fate/aspect-commands.ts';
import { answerCompel, offerCompel } from '#games/fate/compels.ts';
import { describe, summary } from '#games/fate/describe.ts';
import { consequenceFigure, figures } from '#games/fate/figures.ts';
import { host } from '#games/fate/host.ts';
import { identity } from '#games/fate/identity.ts';
import { SKILLS } from '#games/fate/ladder.ts';
import { models } from '#games/fate/models.ts';
import { FATE } from '#games/fate/phrases.ts';
import {
  concede,
  correctClock,
  correctPoints,
  gainPoint,
  rateSkill,
  recover,
  setStress,
  spendPoint,
  writeConsequence,
} from '#games/fate/sheet-commands.ts';
import { SLOTS } from '#games/fate/state.ts';
import { giveUpStunt, writeStunt } from '#games/fate/stunt-commands.ts';
import { withPacks } from '#packs/play/module.ts';
import { compel } from './compel.ts';
import { corruptionStunt } from './corruption-stunt.ts';
import { creation } from './creation.ts';
import { hit } from './hit.ts';
import { mark, markForAnyCause } from './mark.ts';
import { redemption, sacrifice } from './redemption.ts';
import { roll } from './roll.ts';
import { attendance, sessionEnding } from './session-ending.ts';
import { startingCorrupted } from './starting-corrupted.ts';
import { stuntUse } from './stunt-use.ts';

const builtIn: Game = {
  ...combine(common, {
    procedures: [
      roll,
      compel,
      hit,
      stuntUse,
      mark,
      corruptionStunt,
      startingCorrupted,
      redemption,
      sessionEnding,
      creation.making,
      creation.copying,
    ],
    commands: [
      writeAspect,
      removeAspect,
      writeStunt,
      giveUpStunt,
      rateSkill,
      spendPoint,
      gainPoint,
      correctPoints,
      offerCompel,
      answerCompel,
      concede,
      setStress,
      writeConsequence,
      recover,
      correctClock,
      markForAnyCause,
    ],
    errands: [sacrifice, attendance],
    calls: [
      {
        procedure: roll,
        names: () => SKILLS,
        takesAnyName: true,
        adjustment: { label: 'Difficulty', min: -4, max: 20, initial: 2, presets: [0, 1, 2, 3, 4] },
        ask: (skill, against) => ({
          title: against === undefined ? skill : `${skill} against ${signed(against)}`,
          input: { skill, against },
        }),
      },
    ],
  }),
  ...models,
  calendar: numberedDays,
  houseRules: [],
  atSceneEnd: FATE.stressClears,
  sessionEnding,
  creation,
  figures,
  lingering: SLOTS.map((slot) => consequenceFigure(slot).name),
  dataEntry: [
    'fate.aspect-written',
    'fate.aspect-removed',
    'fate.skill-set',
    'fate.stunt-set',
    'fate.stunt-removed',
    'fate.refresh-set',
    'fate.points-set',
    'fate.clock-set',
    'fate.benefit-noted',
  ],
  describe,
  summary,
  identity,
  credits: [
    'The corruption clock comes from the Cold campaign wiki. Fate is a trademark of Evil Hat Productions, LLC.',
    // The licence asks for this paragraph word for word.
    'This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC, developed, authored, and edited by PK Sullivan, Lara Turner, Leonard Balsera, Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin, and Sophie Lagacé, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).',
  ],
};

export const game: Game = withPacks(builtIn, host);
