import type { Character } from '#engine/character.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { say } from '#engine/message.ts';
import type { Tone } from '#engine/prompt.ts';
import type { Step, Upshot } from '#engine/step.ts';
import { type TableEvent, withoutImpliedScenes } from '#engine/table.ts';
import { feltAs } from '#engine/tone.ts';
import { asSentence, nameKey } from '#engine/words.ts';
import type { Commit } from '#log/commit.ts';
import type { Struck } from '#log/standing.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { wasUnheard } from './askings.ts';
import { echoesOf, sourceOf } from './echoes.ts';
import type { OpenThreads } from './open-threads.ts';
import { daysIn } from './passings.ts';
import { personBehind } from './people.ts';
import { sequelsOf } from './sequels.ts';
import { stepOf } from './step.ts';
import { tellShown, verdictAfter } from './verdicts.ts';

/** One commit in plain words. */
export interface Passage {
  readonly commit: Commit;
  readonly step?: Step;
  /** How its roll feels to the party. */
  readonly tone?: Tone;
  readonly upshot?: { readonly text: string; readonly detail: string; readonly tone: Tone; readonly isWhole: boolean };
  readonly sentences: readonly string[];
  readonly struck?: Struck | 'dropped';
}

function struckIn(thread: Thread<unknown>, entry: Entry): Passage['struck'] {
  return (
    thread.struck(entry) ?? (entry.events.length > 0 && thread.eventsOf(entry).length === 0 ? 'dropped' : undefined)
  );
}

/** What a settling of a conflict went against. What a dropped date did to a sheet is worked out afresh, and told then. */
function tellDropped(library: OpenThreads, { commit }: Entry, isStruck: boolean): string[] {
  const [thread, model] = [library.thread(commit.thread), library.modelOf(commit.thread)];
  const events = (commit.drops ?? []).flatMap(([id, place]) => {
    const dropped = thread.entry(id);
    return dropped && (dropped.commit.step || !daysIn(dropped.commit)) ? (dropped.events[place] ?? []) : [];
  });
  const settling = library.tableOf(thread.id).runs.get(commit.run ?? '')?.[0];
  const isOfRest = events.length === 0 && commit.drops && settling && settling.commit !== commit;
  if (isOfRest && !isStruck) return [...tellDropped(library, settling, false), 'Recovery goes by that date.'];
  const date = (events as TableEvent[]).findLast((event) => event.type === 'table.date-set');
  if (date && !isStruck) {
    const [{ format }, { day }] = [
      library.gameOf(thread.id).calendar,
      library.tableOf(thread.id).stateBy(commit.order),
    ];
    return [`The move to ${format(date.to)} no longer counts. It is now ${format(day)}.`];
  }
  const told = events.map((event) => model.tell(event)).filter(Boolean);
  return told.length > 0 ? [`${isStruck ? 'It would have dropped' : 'This no longer counts'}: ${told.join(' ')}`] : [];
}

/** A struck commit is told as it was written. One that stands leaves out any event that a conflict went against. */
export function ownSentencesOf(library: OpenThreads, entry: Entry): string[] {
  const [thread, model] = [library.thread(entry.commit.thread), library.modelOf(entry.commit.thread)];
  const events = struckIn(thread, entry) ? entry.events : thread.eventsOf(entry);
  const told = withoutImpliedScenes(events).map((event) => model.tell(event));
  return [
    // The table is not told whom a call or a change was for, so one for each player would read the same.
    ...(library.tables.has(thread.id) ? new Set(told) : told),
    ...tellDropped(library, entry, Boolean(thread.struck(entry))),
  ].filter(Boolean);
}

export const tellEntrusted = (library: OpenThreads, { commit }: Entry): string =>
  `The ${gamemasterOf(library.gameOf(commit.thread))}’s phone passes this on to the other character.`;

/** What a commit did, and what came of it. */
export function sentencesOf(library: OpenThreads, entry: Entry): string[] {
  const stands = !struckIn(library.thread(entry.commit.thread), entry);
  const { lapsed, entrusted } = stepOf(entry) ?? {};
  const verdict = stands ? verdictAfter(library, entry) : undefined;
  const isUnheard = stands && wasUnheard(library, entry);
  return [
    ...ownSentencesOf(library, entry),
    isUnheard ? 'This answer was not used: the other phone had gone on without it.' : '',
    verdict ? `${isUnheard ? 'How it ended there: ' : ''}${say(verdict.result)}.` : '',
    entrusted ? tellEntrusted(library, entry) : '',
    lapsed ? `Closed unfinished. ${lapsed}` : '',
  ].filter(Boolean);
}

/** A run's title, with its owner's name if that is not whose thread is being looked at. */
export function nameRun(library: OpenThreads, entry: Entry, seenFrom: string): string {
  const { thread, run = '' } = (sourceOf(library, entry) ?? entry).commit;
  const [first] = library.thread(thread).runs.get(run) ?? [];
  const title = (first && stepOf(first)?.title) ?? `From ${personBehind(library, entry) ?? 'another phone'}`;
  const owner = thread === seenFrom ? undefined : library.characters.get(thread)?.state;
  const name = owner?.isNotebook ? undefined : owner?.name;
  return name === undefined ? title : `${title} (${name})`;
}

const naming = (name: string | undefined, sentence: string): string =>
  name === undefined ? sentence : `${name}${sentence.includes(': ') ? ' —' : ':'} ${sentence}`;

/** What a step did to the table and to other characters, as far as this phone holds their threads. */
function toldElsewhere(library: OpenThreads, entry: Entry): string[] {
  const own = sentencesOf(library, entry);
  return echoesOf(library, entry).flatMap((echo) => {
    const name = library.characters.get(echo.commit.thread)?.state.name;
    // The table was told of the very roll that this step shows.
    const announced = tellShown(library, echo);
    // How a contest ended is on both sheets, and need be told only once.
    const isShared = (sentence: string): boolean =>
      announced.includes(sentence) || (own.includes(sentence) && (name === undefined || !/\d/.test(sentence)));
    return [...sentencesOf(library, echo), ...sequelsOf(library, echo)]
      .filter((sentence) => !isShared(sentence))
      .map((sentence) => naming(name, sentence));
  });
}

/** A game session's end is the whole table's, so even the character that it was played from is named. */
function toldEverywhere(library: OpenThreads, entry: Entry): string[] {
  const { thread } = entry.commit;
  const ending = library.gameOf(thread).sessionEnding;
  const isForAll = ending && stepOf(entry)?.procedure === ending.id && library.worldOf(thread).others.size > 0;
  const name = isForAll ? library.thread(thread).state.name : undefined;
  return [...sentencesOf(library, entry).map((sentence) => naming(name, sentence)), ...toldElsewhere(library, entry)];
}

/** An upshot in today's words, and as the party feels it. With `isOpponents`, it was written from the other side. */
export function sayUpshot(
  { text, detail, tone = 'neutral', isWhole = false }: Upshot,
  role?: Character['role'],
  isOpponents?: boolean,
): Passage['upshot'] {
  return { text: say(text), detail: say(detail), tone: feltAs(tone, { isOpponents }, role), isWhole };
}

/** Tells some commits of one run, or one commit that belongs to none. */
export function passagesOf(
  library: OpenThreads,
  entries: readonly Entry[],
  reach: 'own' | 'everywhere' = 'everywhere',
): Passage[] {
  return entries.map((entry) => {
    const { commit } = entry;
    const step = stepOf(entry);
    const sentences = step && reach !== 'own' ? toldEverywhere(library, entry) : sentencesOf(library, entry);
    const role = library.characters.get(commit.thread)?.state.role;
    const tone = step?.shown?.tone && feltAs(step.shown.tone, step.shown, role);
    const upshot = step?.upshot && sayUpshot(step.upshot, role);
    // A die that brought bad news is not painted as good.
    const isSoured =
      upshot && ['bad', 'dire'].includes(upshot.tone) && ['good', 'great', 'triumph'].includes(tone ?? '');
    return {
      commit,
      step,
      tone: isSoured ? 'neutral' : tone,
      upshot,
      sentences,
      struck: struckIn(library.thread(commit.thread), entry),
    };
  });
}

/** The sentences that an upshot has not said already. */
export function beyond(upshot: Passage['upshot'], sentences: readonly string[]): readonly string[] {
  if (!upshot) return sentences;
  const said = nameKey(upshot.text + upshot.detail);
  // A row of a dice table is an event too, which names the table first.
  const isSaid = (sentence: string): boolean =>
    said.includes(nameKey(sentence)) || asSentence(sentence).endsWith(`: ${asSentence(upshot.text)}`);
  return upshot.isWhole ? [] : sentences.filter((sentence) => !isSaid(sentence));
}

export function describeOverrides({ overruled, answer }: Step, gamemaster = gamemasterOf()): string[] {
  const { chance, total, outcome, refusal } = answer?.override ?? {};
  return [
    overruled !== undefined && `The ${gamemaster} allowed this, although: ${overruled}`,
    refusal === true && `The ${gamemaster} allowed this, although the rules do not.`,
    chance !== undefined && `The ${gamemaster} set the chance to ${chance}.`,
    total !== undefined && `The ${gamemaster} set the total to ${total}.`,
    outcome !== undefined && `The ${gamemaster} set the result.`,
  ].filter((line) => line !== false);
}
