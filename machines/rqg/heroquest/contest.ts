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
import { countField, fellowOptions } from '#games/rqg/heroquest/fields.ts';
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

function namedIn(context: Now, values: Values): Named[] {
  const named = (id: string): Named => {
    const { name = '', sheet, hasOwnPhone } = companionOf(context, id) ?? {};
    return { id, name, isRemote: hasOwnPhone && !(sheet && values.flag('here')) };
  };
  return [
    ...values.list('foes').map(named),
    ...Array.from({ length: values.number('typed') }, (_, index) => ({
      id: `${index + 1}`,
      name: `Foe ${index + 1}`,
      isUnnamed: true,
    })),
  ];
}

function gathering(context: Now, attack: Values): Fields {
  const options = fellowOptions(context);
  const area = isArea(attack.text('scope'));
  const initial = area || options.length === 1 ? options.map(({ id }) => id) : [];
  return [
    options.length > 0 && {
      kind: 'many',
      key: 'foes',
      label: area ? 'Everyone in the area' : 'Against',
      options,
      initial,
    },
    (above) => {
      const alone = above.list('foes').length === 0;
      return [countField('typed', 'Foes with no sheet', alone ? 1 : 0, { max: MOST_TYPED, advanced: !area })];
    },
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
  return {
    ...trial,
    ruling: 'Someone who is only caught in an area gets no bonus for self-defence.',
    fields: [...(trial.fields ?? []), (attack) => gathering(context, attack)],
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
  guards: { laysCurse: ({ memo }) => memo.achieved && memo.values.text('curse') !== '' },
  initial: 'contesting',
  states: {
    contesting: {
      ...contesting('Will a change on someone who resists it.', contestOf, { ranged: true }),
      onDone: [{ guard: 'laysCurse', target: 'cursing' }, { target: 'done' }],
    },
    cursing: { description: 'A curse that you named then marks each of them.', type: 'final', entry: 'layCurse' },
    done,
  },
});
