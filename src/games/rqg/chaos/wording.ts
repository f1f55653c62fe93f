import { signed } from '#dice/working.ts';
import { say } from '#engine/message.ts';
import { counted, listed } from '#engine/words.ts';
import { formatDay } from '../core/calendar.ts';
import type { ChaosEvent } from './events.ts';
import type { Manifestation } from './state.ts';

const AWAKENINGS = {
  birth: 'Chaos was there from the start.',
  initiation: 'Chaos woke during the rites of adulthood.',
  magic: 'Chaos came in through magic.',
};

function tellState(names: readonly string[], state: string): string[] {
  return names.length > 0 ? [`${listed(names)} ${names.length > 1 ? 'are' : 'is'} ${state}.`] : [];
}

/** Tells one that is waiting from the others. */
export function describeManifestation(waiting?: Manifestation): string | undefined {
  return waiting && `Its cause: ${say(waiting.cause)}. It is due by ${formatDay(waiting.deadline)}.`;
}

type Named<Type> = Extract<ChaosEvent, { type: Type }>;

function tellComing({ why, cause, dice, deadline }: Named<'chaos.manifestation-raised'>): string {
  const what = dice === 'd20' ? 'manifest within a season' : 'strike the community within the week';
  return `${say(why ?? cause)}: Chaos will ${what}, by ${formatDay(deadline)}.`;
}

function tellFright({ resister, grade, forChaos, forResister }: Named<'chaos.fright-graded'>): string {
  if (grade === 'none') return `${resister}: neither of you wins.`;
  const rolls = [
    forChaos !== 0 && `you have ${signed(forChaos)} against them`,
    forResister !== 0 && `they have ${signed(forResister)} on every roll`,
  ];
  return `A ${grade.replace('-', ' ')} against ${resister}. This scene, ${rolls.filter(Boolean).join(', and ')}.`;
}

export function tellChaos(event: ChaosEvent): string {
  switch (event.type) {
    case 'chaos.awakened':
      return AWAKENINGS[event.source];
    case 'chaos.taboo-broken':
      return `Broke a taboo${event.taboo && `: ${event.taboo}`}.`;
    case 'chaos.taboos-set':
      return `The count of taboos went from ${event.from} to ${event.to}.`;
    case 'chaos.corruption-settled':
      return [...tellState(event.corrupted, 'now corrupted'), ...tellState(event.freed, 'no longer corrupted')].join(
        ' ',
      );
    case 'chaos.shelter-began':
      return `Called on Chaos. No corrupted intentions until the end of ${formatDay(event.to)}.`;
    case 'chaos.manifestation-raised':
      return tellComing(event);
    case 'chaos.manifestation-averted':
      return 'The manifestation is gone.';
    case 'chaos.manifestation-combined':
      return 'Another waiting manifestation was combined with this one.';
    case 'chaos.manifested':
      return `Chaos manifested: ${say(event.text)}`;
    case 'chaos.obsessed':
      return `Obsession takes hold: play ${event.passions.join(' or ') || 'a Passion'} at its very worst. The manifestation still comes.`;
    case 'chaos.rune-vanished':
      return `The ${event.ability} Rune vanished from the sheet.`;
    case 'chaos.pow-test-owed':
      return 'Chaos this strong calls for a POW test.';
    case 'chaos.feature-gained':
      return `Gained a ${event.isSecond ? 'second ' : ''}Chaotic Feature.`;
    case 'chaos.feature-recorded':
    case 'chaos.feature-reworded':
      return `Chaotic Feature: ${event.text}`;
    case 'chaos.fright-unleashed':
      return 'Everyone present has now seen the Chaos within.';
    case 'chaos.fright-graded':
      return tellFright(event);
    case 'chaos.atonement-began':
      return `Began an atonement of ${counted(event.weeks, 'week')}.`;
    case 'chaos.atonement-week-passed':
      return `Week ${event.week} ${event.counted ? 'counted' : 'was lost'}: ${event.weeksLeft} to go.`;
    case 'chaos.atonement-ended':
      return event.completed ? 'The atonement is complete.' : 'The atonement was abandoned.';
    case 'chaos.corruption-picked':
    case 'chaos.manifestation-resisted':
    case 'chaos.pow-test-made':
      return '';
  }
}
