import { counted } from '#engine/words.ts';
import type { Aftereffect, AftereffectOf, TombpunkSheet } from './state.ts';
import { hasPassed, type TombpunkTable, turnsSince } from './table.ts';

/** An aftereffect as it stands now. */
export interface Standing {
  readonly effect: Aftereffect;
  readonly title: string;
  readonly detail: string;
  /** Its time has come, and it waits on the players. */
  readonly isDue: boolean;
}

/** The first day for which the talons have had no kill. */
export const hungryOn = ({ day, kills }: AftereffectOf<'talons'>): number => day + kills;

type Reading = Omit<Standing, 'effect'>;

const running = (title: string, detail: string): Reading => ({ title, detail, isDue: false });
const waiting = (title: string, detail: string): Reading => ({ title, detail, isDue: true });

function readTalons(talons: AftereffectOf<'talons'>, today: number): Reading {
  if (today < talons.day) {
    return running(`No fingers on the ${talons.hand} hand`, `Talons grow in ${counted(talons.day - today, 'day')}.`);
  }
  if (today < hungryOn(talons)) return running('The talons are fed', 'They need another kill tomorrow.');
  return today === hungryOn(talons)
    ? waiting('The talons need a kill today', 'Unless they kill a thinking creature, they rust away.')
    : waiting('The talons went hungry', `No kill is recorded for day ${hungryOn(talons)}.`);
}

function read(effect: Aftereffect, table: TombpunkTable): Reading {
  switch (effect.kind) {
    case 'lost-turn':
      return table.turn < effect.on.turn
        ? running('The next turn is lost', `No action on turn ${effect.on.turn}.`)
        : waiting('This turn is lost', `No action on turn ${effect.on.turn}.`);
    case 'slowed-time':
      return waiting(`${counted(effect.actions, 'extra action')} now`, 'No spells and no attacks.');
    case 'free-action':
      return waiting('A free action now', 'Take it before the turn ends.');
    case 'flames':
      return running('Wreathed in witchfire', 'Attackers have advantage until the Narrator ends it.');
    case 'acid': {
      const owed = turnsSince(effect.burntOn, table);
      const soFar = effect.dealt > 0 ? ` ${effect.dealt} damage so far.` : '';
      return owed > 0
        ? waiting('The acid burns', `Roll 1D3 damage${owed > 1 ? ` for each of ${owed} turns` : ''}.${soFar}`)
        : running('Acid blood', `It burns next turn.${soFar}`);
    }
    case 'talons':
      return readTalons(effect, table.day);
    case 'goberries':
      return table.day < effect.day
        ? running(
            `Served by ${counted(effect.count, 'goberry', 'goberries')}`,
            `${counted(effect.day - table.day, 'day')} of service left.`,
          )
        : waiting('The goberries run off', 'They take 1D3 Coin with them.');
    case 'treasure':
      return waiting(`Cursed gold, worth ${effect.worth} treasure`, 'The Narrator decides the curse.');
    case 'omen':
      return waiting(
        effect.of === 'wrong' ? 'Omen: all is not well' : 'Omen: it draws near',
        `The Narrator decides ${effect.of === 'wrong' ? 'what has gone amiss' : 'what is on its way'}.`,
      );
  }
}

function isOver(effect: Aftereffect, table: TombpunkTable): boolean {
  return ('on' in effect && hasPassed(effect.on, table)) || ('actions' in effect && effect.actions <= 0);
}

/** What death does not end: others' troubles, and what waits on the Narrator. */
const outlivesHolder = ({ who, kind }: Aftereffect): boolean =>
  who !== undefined || kind === 'omen' || kind === 'treasure';

/** All that is still running, oldest first. */
export function standingOn({ aftereffects, dead }: TombpunkSheet, table: TombpunkTable): Standing[] {
  return [...aftereffects.values()]
    .filter((effect) => !isOver(effect, table) && (!dead || outlivesHolder(effect)))
    .map((effect) => ({ effect, ...read(effect, table) }));
}

/** With the name of whoever it is on, if they have no sheet. */
export const headingOf = ({ effect: { who }, title }: Standing): string => (who ? `${who}: ${title}` : title);

export const isDown = ({ scores, dead }: TombpunkSheet): boolean => scores.Lifeblood === 0 && !dead;

/** Whether such an aftereffect is running on the character, and not on some target of theirs. */
export function isUnder(sheet: TombpunkSheet, table: TombpunkTable, kind: Aftereffect['kind']): boolean {
  return standingOn(sheet, table).some(({ effect }) => effect.kind === kind && effect.who === undefined);
}
