import { extend } from '#engine/model.ts';
import type { Rules } from '#engine/rules.ts';
import { type HouseRule, tellSwitch } from '#engine/table.ts';
import { keepPointsLeft } from '../core/points.ts';
import { type RqgEvent, type RqgTable, type RqgTableEvent, rules as rqg } from '../rules.ts';
import { type Blood, type BloodEvent, bloodLayer } from './blood.ts';
import { describe } from './describe.ts';
import { heroEvents, type OwnEvent } from './events.ts';
import { bars } from './fates.ts';
import { claimHero, evolveHero, followSheet } from './fold.ts';
import { retribution } from './pacts.ts';
import { blankHero, type HeroSheet, isHeroquester } from './state.ts';
import { tellHero } from './wording.ts';

export type HeroEvent = RqgEvent | OwnEvent;
export type HeroTable = RqgTable & Blood;
export type HeroTableEvent = RqgTableEvent | BloodEvent;

export const MUST_SUCCEED: HouseRule = {
  id: 'will-must-succeed',
  label: 'Whoever wills a change in a contest must also succeed',
  otherwise: 'The better multiple wins, even when both rolls miss.',
  concerns: isHeroquester,
};

const table = extend(rqg.table, { spiritBlood: 0 }, bloodLayer<HeroTable>());

/** RuneQuest with heroquests laid over it. */
export const rules: Rules<HeroSheet, HeroEvent, HeroTable, HeroTableEvent> = {
  character: extend(
    rqg.character,
    { hero: blankHero },
    { ...heroEvents, evolve: evolveHero, react: followSheet, tell: tellHero, claim: claimHero },
  ),
  table: {
    ...table,
    tell: (event) =>
      event.type === 'table.switch-set' && event.id === MUST_SUCCEED.id
        ? tellSwitch(MUST_SUCCEED.label, event.on)
        : table.tell(event),
  },
  calendar: rqg.calendar,
  houseRules: [...rqg.houseRules, MUST_SUCCEED],
  describe,
  consequences: (change) => [...keepPointsLeft(change), ...retribution(change)],
  bars,
};
