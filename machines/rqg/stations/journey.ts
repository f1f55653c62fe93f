import * as v from 'valibot';
import { COMMAND_FORM } from '#engine/command.ts';
import { companionsOf, nameFor } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import type { Option } from '#engine/field.ts';
import { firmly, type Refusal } from '#engine/procedure.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { type Started, toOther, worldOf } from '#engine/world.ts';
import { endingQuest, joiningQuest } from '#games/rqg/heroquest/errands.ts';
import { bars } from '#games/rqg/heroquest/fates.ts';
import { UPSHOTS } from '#games/rqg/heroquest/phrases.ts';
import { cameHome } from '#games/rqg/heroquest/quest-commands.ts';
import {
  on,
  procedure,
  type StationContext,
  type StationHappening,
  type StationWorld,
} from '#games/rqg/stations/define.ts';
import type { Journey } from '#games/rqg/stations/journeys.ts';
import { eachPlan } from '#games/rqg/stations/plan-commands.ts';
import type { Plan } from '#games/rqg/stations/plans.ts';
import { describeResults, journeyLed, nextStation } from '#games/rqg/stations/progress.ts';
import type { Station } from '#games/rqg/stations/station.ts';

// A quest can last for weeks, so where it stands is the table's state, and each run takes it one move on from there.
// Both questions are asked as a command's is, since the gamemaster's notebook has no play card.

const input = v.object({ plan: v.string() });
type Input = v.InferOutput<typeof input>;
type At = StationWorld & Started<Input>;
type Now = StationContext<Input>;

const planOf = ({ sheet, input }: At): Plan | undefined => sheet.plans.get(input.plan);
const underWay = (at: At): Journey | undefined => journeyLed(at, at.input.plan);
const ahead = (at: At): Station | undefined => nextStation(planOf(at), underWay(at));

/** Everyone who is free to go. Those on another phone may be. */
function candidates(world: StationWorld): Option[] {
  const own = world.sheet.isNotebook ? [] : [{ id: world.owner, name: world.sheet.name, sheet: world.sheet }];
  return [...own, ...companionsOf(world)]
    .filter(({ sheet }) => !sheet || (sheet.role === 'party' && !sheet.hero.quest && !bars(sheet, 'chosen')))
    .filter(({ id, sheet }) => sheet || world.table.players.has(id))
    .map(({ id, name, sheet }) => ({
      id,
      label: name,
      detail: sheet?.hero.will === 0 ? 'has yet to roll WILL' : undefined,
    }));
}

function refusal(at: At): Refusal | undefined {
  if (underWay(at)) return undefined;
  if (!ahead(at)) return firmly('Prepare a station first.');
  return candidates(at).length > 0
    ? undefined
    : firmly('Nobody is free to go. Anyone on another quest must end it first.');
}

function askParty(context: Now): Prompt {
  const options = candidates(context);
  const { players } = context.table;
  // At a shared table, the gamemaster's own characters seldom go with the party.
  const played = options.filter(({ id }) => players.has(id) || id === context.owner);
  function lives(id: string): boolean {
    const sheet = worldOf(context, id)?.sheet;
    return !sheet || !context.game.identity?.endOf(sheet, context.table);
  }
  const initial = (players.size > 0 ? played : options).map(({ id }) => id).filter(lives);
  return {
    kind: 'form',
    id: COMMAND_FORM,
    title: `Set out on ${planOf(context)?.name}`,
    help: `The players are shown only the first station: ${ahead(context)?.name}.`,
    fields: [
      {
        kind: 'many',
        key: 'party',
        label: 'The party',
        options,
        initial,
        hint: 'Each adds their own personal interest afterwards, under Stakes.',
      },
    ],
    submit: 'Set out',
  };
}

function enrol(context: Now, { values }: Reply): StationHappening[] {
  const { id: plan, stations: _, people, ...outline } = planOf(context) as Plan;
  const [id, party] = [context.run, [...values.list('party')]];
  return [
    { atTable: { type: 'hero.journey-began', journey: { id, name: outline.name, guide: context.owner, plan, party } } },
    ...party.flatMap((hero) => {
      const company = party.map((each) => nameFor(context, hero, each));
      return toOther(hero, [sent(joiningQuest, { quest: { ...outline, id, company }, people })]);
    }),
  ];
}

function askWay(context: Now): Prompt {
  const [journey, next] = [underWay(context), ahead(context)];
  const stop = journey?.stops.at(-1);
  const options = [...(next ? [{ id: 'on', label: `On to ${next.name}` }] : []), { id: 'home', label: 'Home' }];
  return {
    kind: 'form',
    id: COMMAND_FORM,
    title: `Leave ${stop?.station.name}`,
    help: journey && stop && describeResults(context, journey, stop),
    fields: [{ kind: 'one', key: 'way', label: 'The party goes', options }],
    submit: 'Go',
  };
}

function comeHome(context: Now): StationHappening[] {
  const { id, name, party } = underWay(context) as Journey;
  return [
    { atTable: { type: 'hero.journey-ended', journey: id, name } },
    ...party.flatMap((hero) => toOther(hero, [sent(endingQuest, { id })])),
    { upshot: { text: UPSHOTS.home(name), isWhole: true } },
  ];
}

function showStation(context: Now): StationHappening[] {
  const [journey, station] = [underWay(context), ahead(context)];
  if (!journey || !station) return [];
  const upshot =
    journey.stops.length === 0
      ? { text: UPSHOTS.setOut, detail: UPSHOTS.first(station.name) }
      : { text: UPSHOTS.reached(station.name) };
  return [
    { atTable: { type: 'hero.station-reached', journey: journey.id, station } },
    { upshot: { ...upshot, isWhole: true } },
  ];
}

/** Heroes who end the quest from their own sheets bring the party home too, once none is left on it. */
export const endingWithItsQuest = on(cameHome, ({ owner, table, others }, { quest, isForAll }) => {
  const going = table.journeys.get(quest);
  const isHome = (id: string): boolean => id === owner || (others.has(id) && others.get(id)?.hero.quest?.id !== quest);
  return going && (isForAll || going.party.every(isHome))
    ? [{ atTable: { type: 'hero.journey-ended', journey: quest, name: going.name } }]
    : [];
});

export const journey = procedure({
  id: 'hero.journey',
  input,
  examples: eachPlan,
  agency: 'clerical',
  title: (at) =>
    `${journeyLed(at, at.input.plan) ? 'Going on with' : 'Setting out on'} ${planOf(at)?.name ?? 'a heroquest'}`,
  refusal,
  actions: {
    enrol,
    showStation,
    comeHome,
  },
  guards: {
    isUnderWay: (context) => underWay(context) !== undefined,
    someoneGoes: (_, { values }) => values.list('party').length > 0,
    thePartyGoesOn: (_, { values }) => values.text('way') === 'on',
  },
  initial: 'takingBearings',
  states: {
    takingBearings: {
      description: 'A quest goes on from wherever its party is.',
      always: [{ guard: 'isUnderWay', target: 'atAStation' }, { target: 'mustering' }],
    },
    mustering: {
      description: 'Say who goes.',
      meta: { ask: askParty },
      on: { entered: [{ guard: 'someoneGoes', target: 'settingOut' }, { target: 'stayingHome' }] },
    },
    stayingHome: { description: 'With nobody to go, nothing begins.', type: 'final' },
    settingOut: { description: 'They all begin the quest, with Spirit full.', entry: 'enrol', always: 'arriving' },
    atAStation: {
      description: 'Once the heroes have faced a station, lead them on or turn for home.',
      meta: { ask: askWay },
      on: { entered: [{ guard: 'thePartyGoesOn', target: 'arriving' }, { target: 'comingHome' }] },
    },
    arriving: {
      description: 'The players are shown the next station, and each hero finds it under Due.',
      type: 'final',
      entry: 'showStation',
    },
    comingHome: {
      description: 'The quest ends for them all, with what each won and lost.',
      type: 'final',
      entry: 'comeHome',
    },
  },
});
