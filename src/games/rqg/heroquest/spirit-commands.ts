import type { Fields, Values } from '#engine/field.ts';
import { capitalised } from '#engine/words.ts';
import type { HeroEvent } from './define.ts';
import { command } from './define.ts';
import { countField } from './fields.ts';
import { fullSpirit, leastSpirit, type Reward, rewardCaps } from './spirit.ts';
import type { Hero } from './state.ts';

const REWARDS: Record<Reward, string> = {
  success: 'A task of several rolls is done. A Spirit that broke regains a third at most.',
  hope: 'A way out has shown itself.',
  responsibility: 'Others depend on you: extra Spirit, up to your WILL.',
  hate: 'You can destroy one you hate: extra Spirit, up to twice your WILL.',
};

function spiritFields(hero: Hero, why: string): Fields {
  if (why === 'love') {
    return [
      {
        kind: 'toggle',
        key: 'love',
        label: 'A loved one’s fate hangs on this',
        hint: 'Spirit cannot fall below 1.',
        initial: hero.love,
      },
    ];
  }
  if (why === 'set')
    return [countField('set', 'Spirit now', hero.spirit, { min: leastSpirit(hero), max: fullSpirit(hero) })];
  const max = rewardCaps(hero)[why as Reward];
  return [
    countField(why, `Spirit, up to ${max}`, why === 'hope' ? Math.min(max, 3) : max, {
      max,
      hint: REWARDS[why as Reward],
    }),
  ];
}

function spiritEvents(hero: Hero, values: Values): HeroEvent[] {
  const [why, from] = [values.text('why'), hero.spirit];
  const by = values.number(why);
  if (why === 'love') return values.flag('love') === hero.love ? [] : [{ type: 'hero.love-set', on: !hero.love }];
  if (why === 'set') return [{ type: 'hero.spirit-set', from, to: by }];
  return by === 0 ? [] : [{ type: 'hero.spirit-changed', from, by, cause: why as Reward }];
}

const SUSTAINERS = [
  ...[...Object.keys(REWARDS), 'love'].map((id) => ({ id, label: capitalised(id) })),
  { id: 'set', label: 'Rest, or a correction' },
];

export const sustainSpirit = command({
  id: 'hero.sustain-spirit',
  title: () => 'Spirit',
  form: ({ sheet: { hero } }) => ({
    title: `Spirit: ${hero.spirit} of ${fullSpirit(hero)}`,
    help: 'Every reward is the gamemaster’s to give.',
    fields: [
      { kind: 'one', key: 'why', label: 'Sustained by', options: SUSTAINERS },
      (above) => spiritFields(hero, above.text('why')),
    ],
  }),
  decide: ({ sheet }, values) => spiritEvents(sheet.hero, values),
});
