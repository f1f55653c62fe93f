import type { Message } from '#engine/message.ts';
import { namesOf } from '../core/abilities.ts';
import type { EventNamed, Note } from './events.ts';
import { ownMastery } from './mastery.ts';
import { HERO } from './phrases.ts';
import type { HeroSheet } from './state.ts';

export type Ledger = Pick<EventNamed<'hero.quest-ended'>, 'won' | 'lost'>;

type Entry = readonly [text: Message, won: boolean];

const isBurden = ({ kind }: Note): boolean => kind === 'loss' || kind === 'curse' || kind === 'obsession';

function onlyIn<Item>(these: ReadonlyMap<string, Item>, those: ReadonlyMap<string, Item>): Item[] {
  return [...these].flatMap(([id, item]) => (those.has(id) ? [] : [item]));
}

/** What has changed for good since the quest began. */
export function ledgerOf(now: HeroSheet): Ledger {
  const before = now.hero.quest?.before ?? now;
  function measured(name: Message, read: (sheet: HeroSheet) => number | undefined): Entry[] {
    const change = (read(now) ?? Number.NaN) - (read(before) ?? Number.NaN);
    return change ? [[HERO.changedBy(name, change), change > 0]] : [];
  }
  const [is, was] = [now.hero, before.hero];
  const entries: Entry[] = [
    ...measured('WILL', ({ hero }) => hero.will),
    ...measured('POW', ({ characteristics }) => characteristics.POW),
    ...[...is.masteries.keys()].flatMap((rune) =>
      measured(HERO.mastery(rune), ({ hero }) => ownMastery(hero, rune).rating),
    ),
    ...namesOf(now, 'skill').flatMap((skill) => measured(skill, ({ abilities }) => abilities.get(skill)?.rating)),
    ...(is.god === was.god ? [] : [[HERO.heroOf(is.god ?? ''), true] as const]),
    ...onlyIn(is.notes, was.notes).map((note): Entry => [HERO.mark(note.kind, note.text), !isBurden(note)]),
    ...onlyIn(was.notes, is.notes).map((note): Entry => [HERO.noMore(note.text), isBurden(note)]),
    ...onlyIn(is.pacts, was.pacts).map((pact): Entry => [HERO.pact(pact.kind, pact.partner), true]),
    ...onlyIn(was.pacts, is.pacts).map((pact): Entry => [HERO.pact(pact.kind, pact.partner), false]),
  ];
  const side = (wanted: boolean): Message[] => entries.flatMap(([text, won]) => (won === wanted ? text : []));
  return { won: side(true), lost: side(false) };
}

export function endQuest(sheet: HeroSheet): EventNamed<'hero.quest-ended'>[] {
  const { quest } = sheet.hero;
  return quest ? [{ type: 'hero.quest-ended', id: quest.id, name: quest.name, ...ledgerOf(sheet) }] : [];
}
