import { replaced, withEntry, withMember, withoutEntry } from '#engine/collections.ts';
import { WEEK } from '../core/calendar.ts';
import type { RqgEvent } from '../core/define.ts';
import { CHAOS } from '../core/runes.ts';
import type { ChaosEvent } from './events.ts';
import type { ChaosSheet } from './state.ts';

function amended<Item>(items: ReadonlyMap<string, Item>, id: string, change: Partial<Item>): ReadonlyMap<string, Item> {
  const item = items.get(id);
  return item ? withEntry(items, id, { ...item, ...change }) : items;
}

export function evolveChaos(sheet: ChaosSheet, event: ChaosEvent): ChaosSheet {
  switch (event.type) {
    case 'chaos.awakened':
    case 'chaos.obsessed':
    case 'chaos.fright-graded':
      return sheet;
    case 'chaos.taboo-broken':
      return { ...sheet, taboos: sheet.taboos + 1 };
    case 'chaos.taboos-set':
      return { ...sheet, taboos: event.to };
    case 'chaos.corruption-picked':
      return { ...sheet, picked: withMember(sheet.picked, event.ability, true) };
    case 'chaos.corruption-settled': {
      const kept = [...sheet.wasCorrupted].filter((name) => !event.freed.includes(name));
      return { ...sheet, wasCorrupted: new Set([...kept, ...event.corrupted]), picked: new Set() };
    }
    case 'chaos.shelter-began':
      return { ...sheet, shelter: { from: event.from, to: event.to } };
    case 'chaos.manifestation-raised': {
      const { id, dice, cause, deadline } = event;
      return {
        ...sheet,
        manifestations: withEntry(sheet.manifestations, id, { id, dice, cause, deadline, timesResisted: 0 }),
      };
    }
    case 'chaos.manifestation-resisted':
      return {
        ...sheet,
        manifestations: amended(sheet.manifestations, event.id, { timesResisted: event.earlier + 1 }),
      };
    case 'chaos.manifestation-averted':
    case 'chaos.manifestation-combined':
    case 'chaos.manifested':
      return { ...sheet, manifestations: withoutEntry(sheet.manifestations, event.id) };
    case 'chaos.rune-vanished':
      return {
        ...sheet,
        abilities: withEntry(sheet.abilities, event.ability, { kind: 'rune', rating: 0 }),
        checks: event.ability === CHAOS ? sheet.checks : withMember(sheet.checks, event.ability, false),
      };
    case 'chaos.pow-test-owed':
    case 'chaos.pow-test-made':
      return { ...sheet, powTests: withMember(sheet.powTests, event.id, event.type === 'chaos.pow-test-owed') };
    case 'chaos.feature-gained':
      return { ...sheet, features: withEntry(sheet.features, event.id, { id: event.id, source: event.source }) };
    case 'chaos.feature-recorded':
    case 'chaos.feature-reworded':
      return { ...sheet, features: amended(sheet.features, event.id, { text: event.text }) };
    case 'chaos.fright-unleashed':
      return { ...sheet, frightIn: Math.max(event.scene, sheet.frightIn ?? 0) };
    case 'chaos.atonement-began': {
      const atonement = { weeksLeft: event.weeks, weeksSpent: 0, approach: event.approach };
      return { ...sheet, atonement, atonements: event.atonement, atonedFrom: event.day, atonedThrough: event.day };
    }
    case 'chaos.atonement-week-passed': {
      if (!sheet.atonement) return sheet;
      const weeksLeft = Math.max(0, sheet.atonement.weeksLeft - Number(event.counted));
      return {
        ...sheet,
        atonement: { weeksLeft, weeksSpent: event.week, approach: event.approach },
        atonedFrom: event.through - WEEK === sheet.atonedThrough ? sheet.atonedFrom : event.through - WEEK,
        atonedThrough: event.through,
      };
    }
    case 'chaos.atonement-ended':
      return { ...sheet, atonement: undefined };
  }
}

export function followCore(sheet: ChaosSheet, event: RqgEvent): ChaosSheet {
  if (event.type === 'character.moved') return rebaseDeadlines(sheet, event.toDay - event.fromDay);
  if (event.type !== 'rqg.ability-renamed') return sheet;
  const [{ wasCorrupted, picked, atonement }, { from, to }] = [sheet, event];
  const isWorshipped = atonement?.approach.worship === from;
  return {
    ...sheet,
    wasCorrupted: replaced(wasCorrupted, from, to),
    picked: replaced(picked, from, to),
    atonement: isWorshipped ? { ...atonement, approach: { ...atonement.approach, worship: to } } : atonement,
  };
}

/** At another table, every deadline is as many days away as it was at the old one. */
function rebaseDeadlines(sheet: ChaosSheet, days: number): ChaosSheet {
  const { manifestations, shelter } = sheet;
  const rebased = (day?: number): number | undefined => (day === undefined ? undefined : day + days);
  return {
    ...sheet,
    manifestations: new Map([...manifestations].map(([id, each]) => [id, { ...each, deadline: each.deadline + days }])),
    shelter: shelter && { from: shelter.from + days, to: shelter.to + days },
    atonedFrom: rebased(sheet.atonedFrom),
    atonedThrough: rebased(sheet.atonedThrough),
    frightIn: undefined,
  };
}

export function claimChaos(event: ChaosEvent): string | undefined {
  switch (event.type) {
    case 'chaos.manifestation-resisted':
      return `resist ${event.id} ${event.earlier}`;
    case 'chaos.manifestation-combined':
    case 'chaos.manifested':
      return `manifest ${event.id}`;
    case 'chaos.pow-test-made':
      return `pow-test ${event.id}`;
    case 'chaos.feature-recorded':
      return `feature ${event.id}`;
    case 'chaos.atonement-began':
      return `atonement ${event.atonement}`;
    case 'chaos.atonement-week-passed':
      return `atonement ${event.atonement} week ${event.week}`;
    default:
      return undefined;
  }
}
