import { A } from '@solidjs/router';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { capitalised } from '#engine/words.ts';
import { worldOf } from '#engine/world.ts';
import type { CombatWorld } from '#games/rqg/combat/define.ts';
import { nameConditions, nameWounds } from '#games/rqg/combat/figures.ts';
import { weaponInHand } from '#games/rqg/combat/order.ts';
import { withMinus } from '#games/rqg/combat/wording.ts';
import { lookOf } from '#games/rqg/combat/wounds.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { maximumOf, pointsOf } from '#games/rqg/core/points.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useCombat } from './active.ts';
import { FirstAid } from './FirstAid.tsx';

function describe(theirs: CombatWorld): string {
  const [full, use] = [maximumOf(theirs, 'hit')?.result, theirs.sheet.role === 'foe' && weaponInHand(theirs.sheet)];
  return [
    full && `${withMinus(pointsOf(theirs, 'hit'))} of ${full} HP`,
    use && `${use.label} ${chanceOf(theirs, use.skill, { weapon: use.weapon }).result}%`,
    ...nameWounds(theirs),
  ]
    .filter(Boolean)
    .join(' · ');
}

function Group(props: { title: string; has(theirs: CombatWorld): boolean }): JSX.Element {
  const active = useCombat();
  const of = (id: string): CombatWorld | undefined => worldOf(active.world(), id);
  const ids = createMemo(() =>
    [active.id, ...active.world().others.keys()]
      .flatMap((id) => of(id) ?? [])
      .filter(props.has)
      .sort((a, b) => a.sheet.name.localeCompare(b.sheet.name, 'en', { numeric: true }))
      .map(({ owner }) => owner),
  );
  return (
    <Show when={ids().length > 0}>
      <Section title={props.title}>
        <ul class="rows gathered" aria-label={props.title}>
          <For each={ids()}>
            {(id) => (
              <Show when={of(id)}>
                {(theirs) => (
                  <li class="row">
                    <A href={`/character/${id}`} class="grow">
                      {theirs().sheet.name}{' '}
                      <small class="conditions">{nameConditions(theirs()).map(capitalised).join(' · ')}</small>{' '}
                      <small>{describe(theirs())}</small>
                    </A>
                    <FirstAid patient={id} />
                  </li>
                )}
              </Show>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}

/** Between fights: whom the last has left hurt, and who waits for the next. */
export function Gathered(): JSX.Element {
  return (
    <>
      <Group
        title="Hurt"
        has={(theirs) => theirs.sheet.role === 'party' && !['unhurt', 'dead'].includes(lookOf(theirs))}
      />
      <Group title="Foes at hand" has={({ sheet }) => sheet.role === 'foe'} />
    </>
  );
}
