import * as v from 'valibot';
import { handfulOf } from '#dice/notation.ts';
import { nameFor } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import type { OneField } from '#engine/field.ts';
import { type Fields, optionsOf, type Values } from '#engine/field.ts';
import { roundOf } from '#engine/fight.ts';
import { firmly } from '#engine/procedure.ts';
import { linkTo, type Prompt, type Reply } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { inFight, toOther, worldOf } from '#engine/world.ts';
import { aidsToWound } from '#games/rqg/combat/body-commands.ts';
import {
  type CombatContext,
  type CombatHappening,
  type CombatWorld,
  procedure,
  supply,
} from '#games/rqg/combat/define.ts';
import type { MeleeEvent } from '#games/rqg/combat/fight.ts';
import { takingFirstAid, unaided } from '#games/rqg/combat/healing.ts';
import { aidUpshot, CAME_TO } from '#games/rqg/combat/upshots.ts';
import { type Editable, editableDice } from '#games/rqg/core/editables.ts';
import { earned } from '../core/prompts/opposing-sides.ts';
import { subjectPrompt, subjectRolled } from '../core/prompts/rolls.ts';
import { locationsOf, ROLL_ON } from './prompts/aiming.ts';
import { whyHelpless } from './prompts/guarding.ts';
import { isAgainst, ONESELF, openTo, patientField, patientIn } from './prompts/patients.ts';

export const FIRST_AID = 'First Aid';

/** Whom and where the card opens on. */
const input = v.object({ patient: v.optional(v.string()), location: v.optional(v.string()) });

interface Memo {
  readonly patient: string;
  readonly wound?: string;
  readonly location?: string;
  readonly level: string;
}

type Now = CombatContext<v.InferOutput<typeof input>, Memo>;

function woundFields(world: Now, above: Values): Fields {
  const patient = patientIn(world, above.text('target'));
  const theirs = worldOf(world, patient);
  if (!patient) return [];
  if (!theirs) {
    const options = [{ id: '', label: 'The worst' }, ...optionsOf(locationsOf(world, patient))];
    return [{ kind: 'one', key: 'location', label: 'Wound', options }];
  }
  const options = unaided(theirs).map(({ id, location, points }) => ({
    id,
    label: location,
    detail: `${points} damage`,
  }));
  const initial = options.find(({ label }) => label === world.input.location)?.id;
  return [{ kind: 'one', key: 'wound', label: 'Wound', options, initial, chips: 8 }];
}

/** Those who have a wound for it, or may have. */
export function patientsOf(world: CombatWorld): OneField['options'] {
  return patientField(world).options.filter(({ id }) => {
    const theirs = worldOf(world, patientIn(world, id));
    return !theirs || unaided(theirs).length > 0;
  });
}

/** It opens on an enemy only when asked to. */
function whomField(context: Now): OneField {
  const [field, patients] = [patientField(context, { neediest: true }), patientsOf(context)];
  const named = context.input.patient === context.owner ? ONESELF : context.input.patient;
  const ally = patients.find(({ id }) => !isAgainst(context, patientIn(context, id)))?.id;
  const initial = [named, field.initial, ally].find((wanted) => patients.some(({ id }) => id === wanted)) ?? '';
  return { ...field, options: [...patients, { id: '', label: 'Someone with no sheet' }], initial };
}

function askRoll(context: Now): Prompt {
  const prompt = subjectPrompt(context, FIRST_AID, FIRST_AID);
  return {
    ...prompt,
    ruling: 'A failure can be tried again.',
    fields: [whomField(context), (above) => woundFields(context, above), ...(prompt.fields ?? [])],
    rollOn: ROLL_ON,
  };
}

function askPoints({ table, memo: { level } }: Now): Prompt {
  const title = level === 'fumble' ? 'Damage' : 'Healing';
  return {
    kind: 'roll',
    id: 'points',
    title,
    roll: () => handfulOf(editableDice(table, `aid-${level}` as Editable)),
    rollOn: ROLL_ON,
  };
}

function treat({ memo: { patient, wound, location, level } }: Now, { total }: Reply): CombatHappening[] {
  const points = Math.max(0, total);
  return points === 0 && level === 'fumble'
    ? []
    : toOther(patient, [sent(takingFirstAid, { wound, location, points: level === 'fumble' ? -points : points })]);
}

function sumUp(context: Now, { total }: Reply): CombatHappening[] {
  const [{ owner, recorded, memo }, points] = [context, Math.max(0, total)];
  if (memo.level === 'fumble') return [{ upshot: { text: CAME_TO.harmed(points), tone: 'bad' } }];
  const [theirs, events] = [openTo(context, memo.patient), recorded.map(({ event }) => event)];
  const patient = memo.patient && nameFor(context, owner, memo.patient);
  const upshot = theirs && aidUpshot(theirs, patient, events);
  return [
    { upshot: upshot ?? { text: CAME_TO.heals(points), detail: patient && CAME_TO.given(patient), tone: 'good' } },
  ];
}

function beSeen({ owner: fighter, table, fight, memo: { patient, level } }: Now): CombatHappening[] {
  const seen = { fighter, target: patient || undefined, hasFailed: level === 'failure' || level === 'fumble' };
  return fight?.fighters.has(fighter)
    ? inFight<MeleeEvent>({ type: 'melee.aid-given', round: roundOf(table) ?? 0, ...seen })
    : [];
}

export const firstAid = procedure({
  id: 'combat.first-aid',
  input,
  title: () => FIRST_AID,
  announce: () => FIRST_AID,
  refusal(world) {
    if (patientsOf(world).length === 0) return firmly('Nobody has a wound that has not had First Aid.');
    const reason = whyHelpless(world);
    return reason ? { reason } : undefined;
  },
  endsWithScene: true,
  memo: { patient: '', level: '' } as Memo,
  actions: {
    notePatient: (context, reply) => [
      {
        remember: {
          patient: patientIn(context, reply.values.text('target')),
          wound: reply.values.text('wound') || undefined,
          location: reply.values.text('location') || undefined,
          level: reply.outcome,
        },
      },
      ...subjectRolled(context, FIRST_AID, reply.values),
      ...earned(context, FIRST_AID, reply),
    ],
    beSeen,
    treat,
    sumUp,
  },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Pick a wound that has not had First Aid, and roll the skill.',
      meta: { ask: askRoll },
      exit: ['notePatient', 'beSeen'],
      on: { rolled: [{ guard: is('failure'), target: 'done' }, { target: 'rollingPoints' }] },
    },
    rollingPoints: {
      description: 'Roll what it heals, or what a fumble does.',
      meta: { ask: askPoints },
      on: { rolled: 'treated' },
    },
    treated: {
      description: 'It heals no more than the wound, and stops its bleeding.',
      type: 'final',
      entry: ['treat', 'sumUp'],
    },
    done,
  },
});

export const offerFirstAid = supply(
  aidsToWound,
  (world, location) =>
    !whyHelpless(world) &&
    unaided(world).some((wound) => wound.location === location) &&
    linkTo(FIRST_AID, firstAid, { patient: world.owner, location }),
);
