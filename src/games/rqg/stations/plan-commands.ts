import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import { firmly, type Refusal } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import type { Started } from '#engine/world.ts';
import { livesField, PLANES } from '../heroquest/quest-commands.ts';
import { command, type StationWorld } from './define.ts';
import { journeyLed } from './progress.ts';
import type { Station } from './station.ts';
import { stationFields, stationIn } from './station-form.ts';

const id = v.string();
type At = StationWorld & Started<{ readonly plan?: string; readonly station?: string }>;

export const eachPlan = ({ sheet }: StationWorld): { plan: string }[] =>
  [...sheet.plans.keys()].map((plan) => ({ plan }));

const eachStation = ({ sheet }: StationWorld): { plan: string; station: string }[] =>
  [...sheet.plans.values()].flatMap((plan) => plan.stations.map((station) => ({ plan: plan.id, station: station.id })));

const stationsOf = ({ sheet, input }: At): readonly Station[] => sheet.plans.get(input.plan ?? '')?.stations ?? [];
const stationOf = (at: At): Station | undefined => stationsOf(at).find(({ id }) => id === at.input.station);

function unlessPrepared(at: At): Refusal | undefined {
  const { plan, station } = at.input;
  if (plan && !at.sheet.plans.has(plan)) return firmly('That heroquest has been thrown away.');
  return station && !stationOf(at) ? firmly('That station has been taken out.') : undefined;
}

export const removePlan = command({
  id: 'hero.remove-plan',
  input: v.object({ plan: id }),
  examples: eachPlan,
  title: () => 'Heroquest thrown away',
  refusal: (at) => (journeyLed(at, at.input.plan) ? firmly('Bring the party home first.') : unlessPrepared(at)),
  decide: ({ sheet, input: { plan } }) => [
    { type: 'hero.plan-removed', plan, name: sheet.plans.get(plan)?.name ?? '' },
  ],
});

export const writePlan = command({
  id: 'hero.write-plan',
  input: v.object({ plan: v.optional(id) }),
  examples: (world) => [{}, ...eachPlan(world)],
  title: () => 'Heroquest prepared',
  refusal: unlessPrepared,
  form({ sheet, input: { plan } }) {
    const { name, goal, myth, withinTime, people = 0 } = sheet.plans.get(plan ?? '') ?? {};
    return {
      title: name ?? 'Prepare a heroquest',
      corrects: plan !== undefined,
      fields: [
        { kind: 'text', key: 'name', label: 'Name', initial: name },
        { kind: 'one', key: 'plane', label: 'Where', options: PLANES, initial: withinTime ? 'time' : 'hero' },
        { kind: 'text', key: 'goal', label: 'What is at stake', optional: true, initial: goal },
        livesField(people),
        { kind: 'text', key: 'myth', label: 'The myth that it re-enacts', optional: true, initial: myth },
      ],
      other: plan !== undefined && linkTo('Throw it away', removePlan, { plan }),
    };
  },
  decide: ({ run, input }, values) => [
    {
      type: 'hero.plan-set',
      plan: {
        id: input.plan ?? run,
        name: values.text('name'),
        goal: values.text('goal'),
        myth: values.text('myth'),
        withinTime: values.text('plane') === 'time',
        people: values.number('people'),
      },
    },
  ],
});

export const removeStation = command({
  id: 'hero.remove-station',
  input: v.object({ plan: id, station: id }),
  examples: eachStation,
  title: () => 'Station taken out',
  refusal: unlessPrepared,
  decide: (at) => [
    { type: 'hero.station-removed', plan: at.input.plan, id: at.input.station, name: stationOf(at)?.name ?? '' },
  ],
});

export const writeStation = command({
  id: 'hero.write-station',
  input: v.object({ plan: id, station: v.optional(id) }),
  examples: (world) => [...eachPlan(world), ...eachStation(world)],
  title: () => 'Station prepared',
  refusal: unlessPrepared,
  form(at) {
    const { plan, station } = at.input;
    return {
      title: stationOf(at)?.name ?? `Station ${stationsOf(at).length + 1}`,
      corrects: station !== undefined,
      fields: stationFields(stationOf(at)),
      other: station !== undefined && linkTo('Take it out', removeStation, { plan, station }),
    };
  },
  decide: ({ run, input }, values) => [
    { type: 'hero.station-set', plan: input.plan, station: stationIn(input.station ?? run, values) },
  ],
});

/** `to` is its new place, from 0. */
export const moveStation = command({
  id: 'hero.move-station',
  input: v.object({ plan: id, station: id, to: v.pipe(integer, v.minValue(0)) }),
  examples: (world) => eachStation(world).map((each) => ({ ...each, to: 0 })),
  title: () => 'Station moved',
  refusal: unlessPrepared,
  decide(at) {
    const { plan, station: id, to } = at.input;
    return [
      stationsOf(at)[to]?.id !== id && { type: 'hero.station-moved', plan, id, name: stationOf(at)?.name ?? '', to },
    ];
  },
});
