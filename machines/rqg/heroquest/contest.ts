import * as v from 'valibot';
import { companionOf, companionsOf } from '#engine/companions.ts';
import type { Fields, Values } from '#engine/field.ts';
import { done } from '#engine/statechart.ts';
import { listed } from '#engine/words.ts';
import { toOther } from '#engine/world.ts';
import { isArea } from '#games/rqg/heroquest/attempt.ts';
import { noted } from '#games/rqg/heroquest/body.ts';
import { whileConcentrating } from '#games/rqg/heroquest/concentration.ts';
import { type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { countField, fellowOptions, isFoe } from '#games/rqg/heroquest/fields.ts';
import { MARKS } from '#games/rqg/heroquest/phrases.ts';
import { changeTrial } from './prompts/attempt.ts';
import { foeFields, foeOf, type Named, nameOf } from './prompts/foes.ts';
import { type Contest, contesting } from './steps/contesting.ts';
import { STRIVING, type Strife } from './steps/striving.ts';

const input = v.object({ rune: v.optional(v.string()) });
type Input = v.InferOutput<typeof input>;
type Now = Strife<Input>;

const TITLE = 'Contest';
const MOST_TYPED = 20;
const SOMEONE_ELSE = '(else)';

const fellowsIn = (values: Values): string[] => values.list('foes').filter((id) => id !== SOMEONE_ELSE);

function namedIn(context: Now, values: Values): Named[] {
  const named = (id: string): Named => {
    const { name = '', sheet, hasOwnPhone } = companionOf(context, id) ?? {};
    return { id, name, isRemote: hasOwnPhone && !(sheet && values.flag('here')) };
  };
  return [
    ...fellowsIn(values).map(named),
    ...Array.from({ length: values.number('typed') }, (_, index) => ({
      id: `${index + 1}`,
      name: `Foe ${index + 1}`,
      isUnnamed: true,
    })),
  ];
}

/** A companion is attacked only by choice, or by being in the area. */
function opponents(context: Now, attack: Values): Fields {
  const fellows = fellowOptions(context);
  const area = isArea(attack.text('scope'));
  const ids = fellows.map(({ id }) => id);
  const enemies = ids.filter((id) => isFoe(context, id));
  return [
    fellows.length > 0 && {
      kind: 'many',
      key: 'foes',
      label: area ? 'Everyone in the area' : 'Against',
      options: [...fellows, { id: SOMEONE_ELSE, label: 'Someone else' }],
      initial: area ? ids : enemies.length === 1 ? enemies : [SOMEONE_ELSE],
    },
  ];
}

function gathering(context: Now, attack: Values): Fields {
  const isTyped = fellowsIn(attack).length === 0 || attack.list('foes').includes(SOMEONE_ELSE);
  return [
    countField('typed', 'Foes with no sheet', Number(isTyped), {
      max: MOST_TYPED,
      advanced: !isArea(attack.text('scope')),
    }),
    companionsOf(context).some(({ sheet, hasOwnPhone }) => sheet && hasOwnPhone) && {
      kind: 'toggle',
      key: 'here',
      label: 'Roll for players here',
      hint: 'Otherwise their own phones are asked.',
      advanced: true,
    },
    { kind: 'toggle', key: 'ranged', label: 'A spell at range', hint: 'POW must overcome POW too.', advanced: true },
    (above) => foeFields(context, namedIn(context, above)),
    {
      kind: 'text',
      key: 'curse',
      label: 'A curse to lay on them',
      hint: 'Unless it is permanent, it lasts while you concentrate.',
      optional: true,
      advanced: true,
    },
  ];
}

function contestOf(context: Now): Contest {
  const trial = changeTrial(context, TITLE, { ...context.input, isContest: true });
  const { fields = [] } = trial;
  // Whom it is against is asked first, and depends on the scope.
  const scope = fields.filter((field) => typeof field === 'object' && field.key === 'scope');
  return {
    ...trial,
    ruling: 'Someone who is only caught in an area gets no bonus for self-defence.',
    fields: [
      ...scope,
      (attack) => opponents(context, attack),
      ...fields.filter((field) => !scope.includes(field)),
      (attack) => gathering(context, attack),
    ],
    foes: (values) => namedIn(context, values).map((named) => foeOf(context, named, values)),
  };
}

function curse(context: Now): HeroHappening[] {
  const { run, memo } = context;
  const text = memo.values.text('curse');
  const names = listed(memo.foes.map((foe) => nameOf(context, foe)));
  const marks = [
    noted(run, 'prize', MARKS.cursed(names, text)),
    ...memo.foes.flatMap(({ id, standIn }) => (standIn ? [] : toOther(id, [noted(run, 'curse', text)]))),
  ];
  return memo.values.text('permanence') ? marks : whileConcentrating(marks);
}

export const contest = procedure({
  id: 'hero.contest',
  input,
  title: () => TITLE,
  endsWithScene: true,
  memo: STRIVING,
  actions: { layCurse: curse },
  guards: { youNamedACurse: ({ memo }) => memo.achieved && memo.values.text('curse') !== '' },
  initial: 'contesting',
  states: {
    contesting: {
      ...contesting('Will a change on someone who resists it.', contestOf, { ranged: true }),
      onDone: [{ guard: 'youNamedACurse', target: 'cursing' }, { target: 'done' }],
    },
    cursing: { description: 'A curse that you named then marks each of them.', type: 'final', entry: 'layCurse' },
    done,
  },
});
