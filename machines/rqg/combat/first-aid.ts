import { handfulOf } from '#dice/notation.ts';
import { sent } from '#engine/errand.ts';
import type { OneField } from '#engine/field.ts';
import { type Fields, optionsOf, type Values } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { toOther, worldOf } from '#engine/world.ts';
import { type CombatContext, type CombatHappening, type CombatWorld, procedure } from '#games/rqg/combat/define.ts';
import { takingFirstAid, unaided } from '#games/rqg/combat/healing.ts';
import { type Editable, editableDice } from '#games/rqg/core/editables.ts';
import { earned } from '../core/prompts/opposing-sides.ts';
import { subjectPrompt, subjectRolled } from '../core/prompts/rolls.ts';
import { locationsOf, ROLL_ON } from './prompts/aiming.ts';
import { whyHelpless } from './prompts/guarding.ts';
import { patientField, patientIn } from './prompts/patients.ts';

const SKILL = 'First Aid';

interface Memo {
  readonly patient: string;
  readonly wound?: string;
  readonly location?: string;
  readonly level: string;
}

type Now = CombatContext<object, Memo>;

function woundFields(world: CombatWorld, above: Values): Fields {
  const patient = patientIn(world, above.text('target'));
  const theirs = worldOf(world, patient);
  if (!theirs) {
    const options = [{ id: '', label: 'Their worst wound' }, ...optionsOf(locationsOf(world, patient))];
    return [{ kind: 'one', key: 'location', label: 'Wound', options }];
  }
  const options = unaided(theirs).map(({ id, location, points }) => ({ id, label: location, detail: String(points) }));
  return [{ kind: 'one', key: 'wound', label: 'Wound', options, chips: 8 }];
}

/** Those who have a wound for it, or may have. */
function patientsOf(world: CombatWorld): OneField {
  const field = patientField(world, { neediest: true });
  const options = field.options.filter(({ id }) => {
    const theirs = worldOf(world, patientIn(world, id));
    return !theirs || unaided(theirs).length > 0;
  });
  return { ...field, options, initial: options.find(({ id }) => id === field.initial)?.id };
}

function askRoll(context: Now): Prompt {
  const prompt = subjectPrompt(context, SKILL, SKILL);
  return {
    ...prompt,
    ruling: 'A failure can be tried again.',
    fields: [patientsOf(context), (above) => woundFields(context, above), ...(prompt.fields ?? [])],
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

export const firstAid = procedure({
  id: 'combat.first-aid',
  title: () => SKILL,
  announce: () => SKILL,
  refusal(world) {
    if (patientsOf(world).options.length === 0) return firmly('Nobody has a wound that has not had First Aid.');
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
      ...subjectRolled(context, SKILL, reply.values),
      ...earned(context, SKILL, reply),
    ],
    treat,
  },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Pick a wound that has not had First Aid, and roll the skill.',
      meta: { ask: askRoll },
      exit: 'notePatient',
      on: { rolled: [{ guard: is('failure'), target: 'done' }, { target: 'rollingPoints' }] },
    },
    rollingPoints: {
      description: 'Roll what it heals, or what a fumble does.',
      meta: { ask: askPoints },
      on: { rolled: 'treated' },
    },
    treated: { description: 'It heals no more than the wound, and stops its bleeding.', type: 'final', entry: 'treat' },
    done,
  },
});
