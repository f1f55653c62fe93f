import { nameFace, sum } from '#dice/dice.ts';
import { nameHandful, totalOf } from '#dice/notation.ts';
import { REROLL, type Tone } from '#engine/prompt.ts';
import type { Step } from '#engine/step.ts';
import { asSentence, nameKey } from '#engine/words.ts';
import type { Entry } from '#log/thread.ts';
import type { LogEvent } from '#log/types.ts';
import { echoesOf } from '#play/echoes.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import { beyond, describeOverrides, type Passage, passagesOf, tellEntrusted } from '#play/story.ts';
import { isShown, tellShown } from '#play/verdicts.ts';
import { fillsInSheet } from './data-entry.ts';

/** One line of a run's story. */
export interface Told {
  readonly text: string;
  /** What the run came to, something else that happened, or only how it got there. */
  readonly rank: 'result' | 'news' | 'aside';
  readonly detail?: string;
  readonly tone?: Tone;
  readonly isStruck?: boolean;
}

const ASIDES_IN_EVERY_GAME = [
  'character.request-delivered',
  'character.loose-end-left',
  'character.conflict-resolved',
  'table.request-made',
  'table.request-settled',
  'table.roll-answered',
  'table.ask-closed',
  'table.conflict-settled',
];

function tellDice({ answer, shown }: Step): string | undefined {
  const { faces, override } = answer ?? {};
  if (!faces?.length) return undefined;
  const counting = faces.filter((_, place) => !shown?.dropped?.includes(place));
  if (shown?.apart && override?.total === undefined) {
    const named = counting.map((face) => nameFace(shown.dice?.[0], face)).join(', ');
    return counting.length < faces.length ? `${named}, of ${faces.join(' and ')}` : named;
  }
  const total = shown?.dice ? totalOf({ ...shown, dice: shown.dice }, faces) : sum(faces);
  return String(override?.total ?? total).replace('-', '−');
}

/** Dice that are only added up: `3D6+5 = 22`. */
export function tellPlainDice(step: Step): string | undefined {
  const [{ shown }, rolled] = [step, tellDice(step)];
  if (!rolled || !shown?.dice || shown.result) return undefined;
  return shown.apart ? rolled : `${nameHandful({ ...shown, dice: shown.dice })} = ${rolled}`;
}

/** A step's roll or choice on one line: `Hold Chaos back: Success (12)`. A result needs no prompt before it. */
function tellStep(step: Step, title: string, isResult: boolean): string | undefined {
  const [{ shown }, rolled] = [step, tellDice(step)];
  const result = shown?.result ? `${shown.result}${rolled ? ` (${rolled})` : ''}` : (tellPlainDice(step) ?? rolled);
  if (!shown || !result) return undefined;
  const isQuestion = shown.title.endsWith('?');
  if (title.includes(shown.title) || (isResult && (isQuestion || !rolled || shown.title.startsWith('Roll '))))
    return result;
  return `${shown.title}${isQuestion ? '' : ':'} ${result}`;
}

/** The step that says how a run came out. Among several rolls with no upshot, that is the one it is named for, or its reroll. */
function deciding(passages: readonly Passage[], title: string): Passage | undefined {
  const graded = passages.filter(({ tone }) => tone);
  return (
    passages.findLast(({ upshot }) => upshot) ??
    graded.findLast(({ step }) => !step?.answer?.faces && !step?.answer?.heard) ??
    (graded.length === 1
      ? graded[0]
      : graded.findLast(({ step }) => step?.shown?.title === title || step?.answer?.prompt === REROLL))
  );
}

/** The sentences of a step's bookkeeping, on whatever sheets. */
function asidesOf(library: OpenThreads, entries: readonly Entry[], isRolled: boolean): string[] {
  return entries.flatMap(({ commit: { thread }, events }) => {
    const { asides = [], dataEntry } = library.gameOf(thread);
    // A roll asks for a number that the sheet lacks, and writes it in. A value that it replaces is news.
    const isAside = ({ type, from }: LogEvent & { from?: unknown }): boolean =>
      [...ASIDES_IN_EVERY_GAME, ...asides].includes(type) ||
      (isRolled && dataEntry.includes(type) && from === undefined);
    return events.flatMap((event) => (isAside(event) && library.modelOf(thread).tell(event)) || []);
  });
}

const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];

/** Whether a sentence adds nothing to some words: they hold it, or the same thing going from and to the same numbers. */
function repeats(sentence: string, said: string): boolean {
  const [subject = ''] = sentence.split(' ');
  const shift = numbersIn(sentence).slice(-2);
  const isSameShift =
    sentence.includes(' from ') &&
    shift.length === 2 &&
    ` ${numbersIn(said).join(' ')} `.includes(` ${shift.join(' ')} `);
  return nameKey(said).includes(nameKey(sentence)) || (isSameShift && said.includes(subject));
}

/** A run's story in the order that it happened. `reach` says whether to tell what the run did to the table and to other characters too. */
export function gistOf(
  library: OpenThreads,
  entries: readonly Entry[],
  title: string,
  reach: 'own' | 'everywhere' = 'own',
): Told[] {
  const all = passagesOf(library, entries, reach);
  const standing = all.filter(({ struck }) => !struck);
  const counting = standing.length > 0 ? standing : all;
  const decider = deciding(counting, title);
  const [first] = entries;
  const isRolled =
    first !== undefined &&
    all.some(({ step }) => step?.answer?.faces) &&
    !fillsInSheet(library.gameOf(first.commit.thread), entries);

  const lastShown = entries.findLast(
    (entry, place) => entry.events.some(isShown) && counting.includes(all[place] as Passage),
  );
  const lines = all.flatMap((passage, place): Told[] => {
    const { step = {}, tone, sentences } = passage;
    const upshot = step.upshot?.isInterim && passage !== decider ? undefined : passage.upshot;
    const entry = entries[place] as Entry;
    const asides = asidesOf(library, [entry, ...(reach === 'own' ? [] : echoesOf(library, entry))], isRolled);
    // The table hears of an attack as it goes, and its last word holds the rest.
    if (entry !== lastShown) asides.push(...tellShown(library, entry));
    if (step.entrusted) asides.push(tellEntrusted(library, entry));
    const isResult = passage === decider && !upshot;
    const answered = tellStep(step, title, isResult);
    const told: (Told | false | '' | undefined)[] = [
      step.calledFor !== title && step.calledFor && { text: step.calledFor, rank: 'news' },
      answered && { text: answered, tone, rank: isResult ? 'result' : 'aside' },
      ...describeOverrides(step, library.gameOf(entry.commit.thread).gamemaster).map(
        (text): Told => ({ text, rank: 'aside' }),
      ),
      upshot && { ...upshot, rank: passage === decider ? 'result' : 'news' },
      ...beyond(upshot, sentences).map((text): Told => {
        const isAside = step.lapsed !== undefined || asides.some((aside) => text.endsWith(aside));
        return { text, rank: isAside ? 'aside' : 'news' };
      }),
    ];
    const isStruck = passage.struck !== undefined;
    return told.flatMap((line) =>
      line ? { ...line, isStruck, rank: counting.includes(passage) ? line.rank : 'aside' } : [],
    );
  });
  return withoutRepeats(joined(lines), title);
}

/** "Acid blood", and later "Acid blood: Ghoul", are told once in the fuller words. */
function joined(lines: readonly Told[]): Told[] {
  const result = lines.find(({ rank }) => rank === 'result');
  if (!result || result.detail) return [...lines];
  const isNews = ({ rank }: Told): boolean => rank === 'news';
  const shorter = lines.find((line) => isNews(line) && result.text.startsWith(`${line.text}:`));
  const fuller = lines.find((line) => isNews(line) && line.text.startsWith(`${result.text}:`));
  const [kept, dropped] = shorter ? [shorter, result] : [result, fuller];
  const whole = { ...result, text: (shorter ? result : (fuller ?? result)).text, detail: shorter?.detail };
  return lines.flatMap((line) => (line === dropped ? [] : line === kept ? whole : line));
}

function withoutRepeats(lines: readonly Told[], title: string): Told[] {
  const isTitle = ({ text }: Told): boolean => lines.length > 1 && title.startsWith(`${text.replace(/\.$/, '')},`);
  const said = proseOf(lines.filter(({ rank }) => rank === 'result'));
  const told = new Set<string>();
  return lines.filter((line) => {
    if (line.rank !== 'news') return true;
    const words = proseOf([line]);
    return !told.has(words) && told.add(words) && !repeats(words, said) && !isTitle(line);
  });
}

/** All but the asides. A run that has nothing else, such as a roll of plain dice, is told by the last of them. */
export function substanceOf(lines: readonly Told[]): Told[] {
  const substance = lines.filter(({ rank }) => rank !== 'aside');
  return substance.length > 0 ? substance : lines.slice(-1);
}

/** Lines as one paragraph. */
export function proseOf(lines: readonly Told[]): string {
  return lines
    .flatMap(({ text, detail = '' }) => `${text}\n${detail}`.split('\n'))
    .filter(Boolean)
    .map(asSentence)
    .join(' ');
}
