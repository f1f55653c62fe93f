import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { endScene, endSession, moveDate } from '#engine/table.ts';
import { nameKey } from '#engine/words.ts';
import { ruleStartedBy } from '#packs/format/parts.ts';
import { describeFault, readPack } from '#packs/format/yaml.ts';
import { adjustTrack, savePack } from '#packs/play/commands.ts';
import { isRipe, ruleIn } from '#packs/play/compile.ts';
import { duesOn } from '#packs/play/dues.ts';
import { hostOf } from '#packs/play/host.ts';
import { editionAt, packsAt, trackAt } from '#packs/play/loaded.ts';
import { isGamemasters, standingOf } from '#packs/play/tracks.ts';
import { keepSecretTracks, trackKeeperAt } from '#play/secret-tracks.ts';
import { Refused, type Respond, Stage } from './stage.ts';
import { action, type Translation } from './translation.ts';

export async function addPack(stage: Stage, text: string): Promise<void> {
  const { pack, faults } = readPack(text, hostOf(stage.world.game));
  if (!pack) throw new Error(faults.map(describeFault).join(' '));
  await stage.play(savePack, { json: JSON.stringify(pack) });
}

/** A scenario gives a pack as a file's name, or writes it out. */
export const textOf = (pack: unknown, folder: string): string =>
  typeof pack === 'string' ? readFileSync(resolve(folder, pack), 'utf8') : JSON.stringify(pack);

export function ruleNamed({ world }: Stage, name: string) {
  for (const edition of packsAt(world)) {
    const key = ruleStartedBy(edition.pack, { run: name }) ?? ruleStartedBy(edition.pack, { roll: name });
    if (key) return ruleIn(edition, key, hostOf(world.game));
  }
  throw new Error(`no pack has a rule ${name}`);
}

export const duesOf = (world) => [...duesOn(world, 'sheet'), ...duesOn(world, 'table')];

/** The gamemaster's notebook, if this phone holds one. */
export function notebookOf({ phone, world }: Stage): Stage | undefined {
  const id = trackKeeperAt(phone.library, world.tableId);
  return id && new Stage(phone, id);
}

const nextDue = (world) => duesOf(world).find((each) => each.rule && isRipe(world, each));

export function playDue(stage: Stage, respond?: Respond) {
  const notebook = notebookOf(stage);
  if (notebook && notebook.owner !== stage.owner && !nextDue(stage.world))
    return playDue(stage.as(notebook.owner), respond);
  const { world } = stage;
  const due = nextDue(world);
  if (!due) throw new Refused('No rule is due.');
  return stage.play(
    ruleIn(editionAt(world, due.rule.pack), due.rule.key, hostOf(world.game)),
    { due: due.id },
    respond,
  );
}

const ANSWERS = {
  choose: v.optional(v.array(v.string()), []),
  answer: v.optional(v.record(v.string(), v.union([v.number(), v.string(), v.boolean()])), {}),
  modifier: v.optional(v.number()),
};

function responder({ choose, answer, modifier }): Respond {
  const choices = [...choose];
  const values = Object.fromEntries(Object.entries(answer).map(([name, value]) => [`${nameKey(name)}?`, value]));
  return ({ kind }) =>
    kind === 'choice' ? { choice: choices.shift() } : { values: { ...values, ...(modifier && { modifier }) } };
}

const count = v.optional(v.number(), 0);

const actions = {
  play: action(
    { rule: v.string(), ...ANSWERS },
    async (stage, takes) => void (await stage.play(ruleNamed(stage, takes.rule), {}, responder(takes))),
  ),
  'play-due': action(ANSWERS, async (stage, takes) => void (await playDue(stage, responder(takes)))),
  adjust: action(
    { track: v.string(), by: v.number() },
    async (stage, { track, by }) => void (await stage.play(adjustTrack, { name: track, by })),
  ),
  pass: action({ days: count, scenes: count, sessions: count }, async (stage, { days, scenes, sessions }) => {
    if (days > 0) await stage.editTable(...moveDate(stage.world.table, stage.world.table.day + days));
    for (let scene = 0; scene < scenes; scene++) await stage.editTable(...endScene(stage.world.table));
    for (let session = 0; session < sessions; session++) await stage.editTable(...endSession(stage.world.table));
  }),
};

export function saidOn({ phone, owner }: Stage): string[] {
  const thread = phone.library.thread(owner);
  return thread.entries
    .flatMap((entry) => thread.eventsOf(entry))
    .flatMap((event) => (event.type === 'pack.said' ? event.text : []));
}

export const standing = (world, name: string) => trackAt(world, name) && standingOf(world, trackAt(world, name));

/** A game's scenario words, and those for packs. */
export function withPackWords(translation: Translation): Translation {
  const telling = (play) => async (stage, takes) => {
    const said = () => [stage, notebookOf(stage)].map((each) => (each ? saidOn(each) : []));
    const before = said();
    const results = await play(stage, takes);
    await keepSecretTracks(stage.phone.library);
    return { ...results, said: said().flatMap((texts, place) => texts.slice(before[place]?.length)) };
  };
  return {
    ...translation,
    actions: Object.fromEntries(
      Object.entries({ ...translation.actions, ...actions }).map(([name, play]) => [name, telling(play)]),
    ),
    state(world, library) {
      const keeper = trackKeeperAt(library, world.tableId);
      const notebook = keeper && library.worldOf(keeper);
      const isSecret = (name) => notebook && trackAt(world, name) && isGamemasters(trackAt(world, name));
      return {
        ...translation.state(world, library),
        tracks: (name) => standing(isSecret(name) ? notebook : world, name),
        sheet: (name) => hostOf(world.game).read(world, name),
        due: [...duesOf(world), ...(notebook?.sheet.dues.values() ?? [])].map(({ title }) => title),
      };
    },
  };
}
