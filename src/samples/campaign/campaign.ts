import { type Random, rollDie } from '#dice/dice.ts';
import { seeded } from '#dice/seeded.ts';
import type { Character } from '#engine/character.ts';
import { COMMAND_FORM } from '#engine/command.ts';
import { fill } from '#engine/fill.ts';
import type { Procedure } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import type { Answer } from '#engine/step.ts';
import { ownNotes } from '#games/common/note-commands.ts';
import { leapAhead, nextSession, renameTable, setDate } from '#games/common/table-commands.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import type { ChaosWorld } from '#games/rqg/chaos/define.ts';
import { dueOn } from '#games/rqg/chaos/due.ts';
import { highestFirst, namesOf, ratingOf } from '#games/rqg/core/abilities.ts';
import { setAffinity } from '#games/rqg/core/ability-commands.ts';
import { dateForm } from '#games/rqg/core/date-form.ts';
import { PREPARATIONS } from '#games/rqg/core/ritual.ts';
import { dismissEffect } from '#games/rqg/core/sheet-commands.ts';
import type { Thread } from '#log/thread.ts';
import { games } from '#machines/registry.ts';
import { aftermath } from '#machines/rqg/chaos/aftermath.ts';
import { atonement } from '#machines/rqg/chaos/atonement.ts';
import { atonementWeek } from '#machines/rqg/chaos/atonement-week.ts';
import { chaoticInspiration } from '#machines/rqg/chaos/chaotic-inspiration.ts';
import { feature } from '#machines/rqg/chaos/feature.ts';
import { gaining } from '#machines/rqg/chaos/gaining.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { inspiration } from '#machines/rqg/core/inspiration.ts';
import { createCharacter } from '#play/create.ts';
import type { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { playScript } from '#play/script.ts';
import { planUndo, undo } from '#play/undo.ts';
import { type Rehearsed, rehearse } from '#replay/rehearsal.ts';
import { CHAPTERS, type Chapter, type Deed, FEATURES, FIRST_SHEET, HEROINE, TABLE } from './saga.ts';

const SEED = 16;
const DAYS_BETWEEN_SESSIONS = 26;
/** Past these she takes no more Chaos and pays no more for it, so that a history of any length stays playable. */
const [MOST_CHAOS, LEAST_RUNE] = [70, 30];

/** What she says to a run's prompts, by prompt. */
type Intent = Readonly<Record<string, Partial<Answer>>>;

/** Plays the saga through the real statecharts, as a player would. */
class Player {
  readonly #library: Library;
  readonly #runner: Runner;
  readonly #random: Random;
  readonly #id: string;

  constructor(library: Library, id: string, random: Random) {
    this.#library = library;
    this.#runner = new Runner(library, random);
    this.#random = random;
    this.#id = id;
  }

  get #world(): ChaosWorld {
    return this.#library.worldOf(this.#id) as ChaosWorld;
  }

  async playSession({ days, note }: Chapter): Promise<void> {
    for (const deeds of days) {
      for (const deed of deeds) {
        await this.#do(deed);
        await this.#settleWhatIsDue();
      }
      await this.#play(leapAhead, { leap: 0 });
    }
    await this.#play(experience, {});
    await this.#settleWhatIsDue();
    const lingering = [...this.#world.sheet.effects.values()].filter(({ lasts }) => lasts === 'dismissed');
    for (const { id } of lingering) await this.#play(dismissEffect, { id });
    await this.#play(ownNotes.write, {}, { [COMMAND_FORM]: { values: { text: note } } });
    await this.#play(nextSession, {});
    const date = fill(dateForm?.fields(this.#world.table.day + DAYS_BETWEEN_SESSIONS)).values.all;
    await this.#play(setDate, {}, { [COMMAND_FORM]: { values: date } });
  }

  async #do(deed: Deed): Promise<unknown> {
    if (typeof deed === 'string') return this.#play(abilityRoll, { ability: deed });
    if ('taboo' in deed) return this.#play(taboo, {}, { roll: { values: deed } });
    if ('corrects' in deed)
      return this.#play(setAffinity, { ability: deed.corrects, kind: 'passion', rating: deed.to });
    if ('helped' in deed) {
      return this.#play(abilityRoll, { ability: deed.helped }, { roll: { override: { chance: deed.chance } } });
    }
    if ('inspiredBy' in deed) {
      const values = { ability: deed.inspiredBy, target: '1H Spear' };
      return deed.chaotic
        ? this.#play(chaoticInspiration, { chaotic: true }, { roll: { values } })
        : this.#play(inspiration, {}, { roll: { values } });
    }
    if ('gains' in deed) {
      const source = { choice: 'magic', values: { points: deed.gains } };
      return chaosOf(this.#world.sheet) < MOST_CHAOS && this.#play(gaining, {}, { source });
    }
    if ('atones' in deed) return this.#play(atonement, {}, { weeks: { values: { bonus: 20 } } });
    // Each undo replays the whole thread, so a long history has them only on its first time through the saga.
    if (this.#world.table.session > CHAPTERS.length) return undefined;
    const mistake = await this.#play(abilityRoll, { ability: deed.mistaken });
    return undo(this.#library, await planUndo(this.#library, this.#id, mistake));
  }

  async #settleWhatIsDue(): Promise<void> {
    const { sheet, table } = this.#world;
    const [due] = dueOn(sheet, table);
    if (!due) return;
    if (due.kind === 'manifestation') {
      const [strongest = ''] = highestFirst(sheet, namesOf(sheet, 'rune'));
      const resists = due.manifestation.timesResisted === 0 && ratingOf(sheet, strongest) > LEAST_RUNE;
      const preparation = String(table.day % 2 === 0 ? PREPARATIONS[0]?.[1] : 0);
      const intent = { roll: { values: { preparation } }, price: { choice: 'force' } };
      await this.#play(resists ? resistance : manifestation, { manifestation: due.manifestation.id }, intent);
    } else if (due.kind === 'feature') {
      const text = FEATURES[[...sheet.features.keys()].indexOf(due.feature.id) % FEATURES.length] as string;
      await this.#play(feature, { feature: due.feature.id }, { write: { values: { text } } });
    } else if (due.kind === 'atonement') await this.#play(atonementWeek, { toTheEnd: true });
    else await this.#play(aftermath, { powTest: due.kind === 'pow-test' ? due.id : undefined });
    await this.#settleWhatIsDue();
  }

  async #play<Input>(procedure: Procedure<Input>, input: Input, intent: Intent = {}): Promise<string> {
    let run = await this.#runner.start(this.#id, procedure, input, true);
    for (let [prompt] = run.prompts; prompt; [prompt] = run.prompts) {
      run = await this.#runner.answer(run, this.#answer(prompt, intent[prompt.id]));
    }
    return run.ticket.id;
  }

  #answer(prompt: Prompt, given: Partial<Answer> = {}): Answer {
    const answer = { prompt: prompt.id, ...given };
    if (prompt.kind === 'choice') return { choice: prompt.choices[0]?.id, ...answer };
    // Every other session she remembers to bring her own dice.
    if (prompt.kind !== 'roll' || this.#world.table.session % 2 === 1) return answer;
    const { dice } = prompt.roll(fill(prompt.fields, given.values).values);
    return { ...answer, faces: dice.map((die) => rollDie(die, this.#random)) };
  }
}

/** Puts the sample campaign on a phone, unless it is there already. `at` is her first note, where the story starts. */
export async function sampleCampaignIn(library: Library): Promise<{ character: string; at: string }> {
  const isHers = ({ id, state }: Thread<Character>): boolean =>
    state.name === HEROINE &&
    !state.archived &&
    library.tables.has(state.table) &&
    library.tableOf(id).state.name === TABLE;
  let character = [...library.characters.values()].find(isHers)?.id;
  if (!character) {
    const played = await campaign();
    await library.merge(played.commits, played.keys);
    character = played.character;
  }
  await library.loadPast([character]);
  const noted = library.character(character).entries.find(({ events }) => events[0]?.type === 'note.written');
  return { character, at: noted?.commit.id ?? 'start' };
}

/**
 * The sample campaign, the same each time but for its ids. Asked for more events in her thread than the saga gives,
 * it goes round again, a whole game session at a time, until it has at least that many.
 */
export function campaign(leastEvents = 0, seed = SEED): Promise<Rehearsed> {
  return rehearse(games, async (library) => {
    const id = await createCharacter(library, { game: 'rqg', name: HEROINE, events: FIRST_SHEET });
    await playScript(library, id, renameTable, {}, { prompt: COMMAND_FORM, values: { name: TABLE } });

    const player = new Player(library, id, seeded(seed));
    for (let [session, events] = [0, 0]; session < CHAPTERS.length || events < leastEvents; session++) {
      const before = library.character(id).entries.length;
      await player.playSession(CHAPTERS[session % CHAPTERS.length] as Chapter);
      for (const entry of library.character(id).entries.slice(before)) events += entry.events.length;
    }
    return id;
  });
}
