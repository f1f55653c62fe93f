import { work } from '#dice/working.ts';
import type { Fields, Values } from '#engine/field.ts';
import { capitalised } from '#engine/words.ts';
import type { HeroEvent } from '#games/rqg/heroquest/rules.ts';
import { fullSpirit, leastSpirit, type Reward, rewardCaps } from '#games/rqg/heroquest/spirit.ts';
import type { Hero } from '#games/rqg/heroquest/state.ts';
import { heroGain, willTerms } from '#games/rqg/heroquest/will.ts';
import { generation } from '#machines/rqg/heroquest/generation.ts';
import { countField } from '#machines/rqg/heroquest/setup.ts';
import { ask } from '#ui/kit/FormDialog.tsx';
import type { ActiveHero } from './seat.ts';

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

export function editSpirit(active: ActiveHero): void {
  const { hero } = active.sheet();
  const rewards = [...Object.keys(REWARDS), 'love'].map((id) => ({ id, label: capitalised(id) }));
  ask({
    title: `Spirit: ${hero.spirit} of ${fullSpirit(hero)}`,
    help: 'Every reward is the gamemaster’s to give.',
    fields: [
      {
        kind: 'one',
        key: 'why',
        label: 'Sustained by',
        options: [...rewards, { id: 'set', label: 'Rest, or a correction' }],
      },
      (above) => spiritFields(hero, above.text('why')),
    ],
    onSubmit: (values) => active.edit('Spirit', spiritEvents(active.sheet().hero, values)),
  });
}

function willFields(hero: Hero, how: string): Fields {
  if (how === 'set') return [countField('set', 'WILL now', hero.will, { min: 1 })];
  if (how === 'raise') {
    return [
      countField('raise', 'WILL gained', 1, { min: 1 }),
      { kind: 'text', key: 'reason', label: 'For overcoming', optional: true },
    ];
  }
  return [
    { kind: 'text', key: 'god', label: 'The god you met in person', initial: hero.god },
    countField('hero', 'WILL gained', heroGain(hero), { hint: 'A Hero’s +10 replaces the bonus of the old rank.' }),
  ];
}

function willEvents({ will: from }: Hero, values: Values): HeroEvent[] {
  const how = values.text('how');
  const by = values.number(how);
  if (how === 'set') return [{ type: 'hero.will-set', from, to: by }];
  const raised: HeroEvent[] = by > 0 ? [{ type: 'hero.will-changed', from, by, reason: values.text('reason') }] : [];
  return how === 'hero' ? [{ type: 'hero.acknowledged', god: values.text('god') }, ...raised] : raised;
}

export function editWill(active: ActiveHero): void {
  const { hero } = active.sheet();
  const options = [
    { id: 'raise', label: 'Raise' },
    { id: 'hero', label: 'Become a Hero' },
    { id: 'set', label: 'Correct' },
  ];
  ask({
    title: 'WILL',
    working: work(willTerms(hero)),
    fields: [{ kind: 'one', key: 'how', label: 'Change', options }, (above) => willFields(hero, above.text('how'))],
    onSubmit: (values) => active.edit('WILL', willEvents(active.sheet().hero, values)),
    other: { label: 'Roll it afresh', act: () => active.play(generation, {}) },
  });
}
