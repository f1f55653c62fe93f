import { writePlan, writeStation } from '#games/rqg/stations/plan-commands.ts';
import { setUp } from '#test/scenarios/runner/games/heroquest.ts';
import type { Stage } from '#test/scenarios/runner/stage.ts';

/** A heroquester who is on no quest. */
export async function heroAtHome(phone, given = {}, name = 'Hero', table = undefined): Promise<Stage> {
  const stage = await setUp(phone, { will: 20, ...given }, name, table);
  await stage.edit({ type: 'hero.quest-ended', id: 'scenario', name: '', won: [], lost: [] });
  return stage;
}

/** As they are typed: one of each test and each prize. */
export const STATIONS = [
  { name: 'The Gate', test: 'courage', times: '3', prize: 'will', 'will gained': 2, scene: 'It is made of teeth.' },
  {
    name: 'The Ford',
    test: 'ability',
    foe: 'The Eel',
    ability: 'swim',
    modifier: -20,
    prize: 'thing',
    gift: 'A pearl',
  },
  { name: 'The Throne', foe: 'Aroka', rune: 'Air', will: 15, mastery: 40, prize: 'mastery', mastered: 'Water' },
];

export const typing = (values) => () => ({ values });

/** Prepares a heroquest through its forms, and returns the input that names it. */
export async function prepare(stage: Stage, stations = STATIONS): Promise<{ plan: string }> {
  const { ticket } = await stage.play(
    writePlan,
    {},
    typing({ name: 'The Rain Quest', goal: 'An end to drought', people: 8 }),
  );
  for (const values of stations) await stage.play(writeStation, { plan: ticket.id }, typing(values));
  return { plan: ticket.id };
}

/** Has a scenario's hero lead their own quest, with its party at one of the stations. */
export async function midway(stage: Stage, place = 0): Promise<{ plan: string }> {
  const { plan } = await prepare(stage);
  const journey = { id: 'scenario', name: 'The Rain Quest', guide: stage.owner, plan, party: [stage.owner] };
  const reached = stage.world.sheet.plans.get(plan).stations.slice(0, place + 1);
  await stage.editTable(
    { type: 'hero.journey-began', journey },
    ...reached.map((station) => ({ type: 'hero.station-reached', journey: journey.id, station })),
  );
  return { plan };
}
