import type { Module } from '#engine/game.ts';
import { objectionsToActing } from '#engine/triggers.ts';
import { objectionsToDying, warningsOnLeaving } from '#games/rqg/core/triggers.ts';
import { onChange, supply } from '#games/rqg/heroquest/define.ts';
import { heroErrands } from '#games/rqg/heroquest/errands.ts';
import { bars } from '#games/rqg/heroquest/fates.ts';
import { leavingWarning, retribution } from '#games/rqg/heroquest/pacts.ts';
import {
  beginQuest,
  comeHome,
  drinkBlood,
  leaveBlood,
  optPartyIn,
  setStakes,
} from '#games/rqg/heroquest/quest-commands.ts';
import {
  addLesson,
  addMark,
  liftMark,
  removeLesson,
  stopConcentrating,
  writeMastery,
} from '#games/rqg/heroquest/sheet-commands.ts';
import { sustainSpirit } from '#games/rqg/heroquest/spirit-commands.ts';
import { answering } from './answering.ts';
import { argument } from './argument.ts';
import { change } from './change.ts';
import { contest } from './contest.ts';
import { courage } from './courage.ts';
import { defence } from './defence.ts';
import { dispute } from './dispute.ts';
import { generation } from './generation.ts';
import { granting } from './granting.ts';
import { pactBreaking } from './pact-breaking.ts';
import { pactMaking } from './pact-making.ts';
import { prize } from './prize.ts';
import { severing } from './severing.ts';
import { spiritCombat } from './spirit-combat.ts';
import { strikingBack } from './striking-back.ts';
import { training } from './training.ts';
import { trait } from './trait.ts';
import { changeWill, toggleHeroquests } from './will-commands.ts';

export const heroquest: Module = {
  procedures: [
    generation,
    courage,
    granting,
    severing,
    change,
    contest,
    defence,
    answering,
    trait,
    argument,
    spiritCombat,
    strikingBack,
    prize,
    pactMaking,
    dispute,
    pactBreaking,
    training,
  ],
  commands: [
    toggleHeroquests,
    optPartyIn,
    changeWill,
    sustainSpirit,
    writeMastery,
    addMark,
    liftMark,
    stopConcentrating,
    addLesson,
    removeLesson,
    beginQuest,
    setStakes,
    comeHome,
    drinkBlood,
    leaveBlood,
  ],
  handlers: [
    onChange(retribution),
    supply(
      objectionsToDying,
      ({ sheet: { hero } }) => hero.quest?.withinTime === false && 'Nobody dies on the Hero plane.',
    ),
    supply(warningsOnLeaving, leavingWarning),
    supply(objectionsToActing, ({ sheet }, agency) => {
      const reason = bars(sheet, agency);
      return reason !== undefined && { reason };
    }),
  ],
  errands: heroErrands,
  calls: [{ procedure: courage, names: () => ['Courage, on a heroquest'], ask: (title) => ({ title, input: {} }) }],
};
