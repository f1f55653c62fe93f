import { A } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import type { Table } from '#engine/table.ts';
import { capitalised } from '#engine/words.ts';
import { isBroken } from '#games/rqg/combat/defences.ts';
import { nameConditions, nameWounds } from '#games/rqg/combat/figures.ts';
import type { Fighter } from '#games/rqg/combat/order.ts';
import { RANKS_IN_A_ROUND } from '#games/rqg/combat/strike-ranks.ts';
import { withMinus } from '#games/rqg/combat/wording.ts';
import { type Bodily, isDead, mortalWounds } from '#games/rqg/combat/wounds.ts';
import { activeEffects, nameEffect } from '#games/rqg/core/effects.ts';
import { maximumOf, pointsOf } from '#games/rqg/core/points.ts';
import { AvatarOf } from '#ui/kit/Avatar.tsx';

function State(props: { present: Bodily; round: number }): JSX.Element {
  const effects = (): string[] =>
    activeEffects(props.present.sheet.effects, props.present.table).map((effect) =>
      nameEffect(effect, props.present.table),
    );
  const mortal = (): string[] =>
    mortalWounds(props.present).map(({ location, minutes }) => `${location} kills in ${minutes} minutes`);
  const broken = (): string[] =>
    [...props.present.sheet.weapons.keys()].flatMap((name) =>
      isBroken(props.present.sheet, name) ? `${name} broken` : [],
    );
  function mishap(): string {
    const { sheet } = props.present;
    return !isDead(props.present) && sheet.mishap?.round !== undefined && props.round - sheet.mishap.round <= 1
      ? `Fumble: ${sheet.mishap.text}`
      : '';
  }
  return (
    <>
      <small class="conditions">{nameConditions(props.present).map(capitalised).join(' · ')}</small>
      <small class="hurts">{nameWounds(props.present).join(', ')}</small>
      <small class="conditions">{mortal().join(' · ')}</small>
      <small class="hurts">{broken().join(', ')}</small>
      <small class="hurts">{mishap()}</small>
      <small>{effects().join(', ')}</small>
    </>
  );
}

/** A fighter as this phone may see them: by the numbers if it holds their sheet, and otherwise by their look. */
export function FighterRow(props: {
  fighter: Fighter;
  table: Table;
  isNext?: boolean;
  children?: JSX.Element;
}): JSX.Element {
  const present = (): Bodily | undefined => props.fighter.sheet && { sheet: props.fighter.sheet, table: props.table };
  const isOut = (): boolean => props.fighter.look === 'dead' || props.fighter.look === 'down';
  const ranks = (): number[] => (isOut() ? [] : props.fighter.ranks.filter((rank) => rank <= RANKS_IN_A_ROUND));
  const isLate = (): boolean => !isOut() && ranks().length === 0 && props.fighter.ranks.length > 0;
  function acted(): string {
    const next = ranks()[props.fighter.acts];
    return next === undefined ? 'Has acted' : `Acts again at ${next}`;
  }
  const whole = (): Bodily | undefined => (present() && maximumOf(present() as Bodily, 'hit') ? present() : undefined);
  return (
    <li
      class="fighter"
      data-look={props.fighter.look}
      classList={{ foe: props.fighter.isFoe }}
      aria-current={props.isNext || undefined}
      aria-label={props.fighter.name}
    >
      <span
        class="rank"
        role="img"
        aria-label={ranks().length > 0 ? `Strike rank ${ranks().join(' and ')}` : 'No strike rank'}
      >
        {ranks().join('\n') || '–'}
      </span>
      <span class="grow">
        <Show when={present()} fallback={<strong>{props.fighter.name}</strong>}>
          <A href={`/character/${props.fighter.id}`} class="with-avatar">
            <AvatarOf id={props.fighter.id} />
            <strong>{props.fighter.name}</strong>
          </A>
        </Show>
        <Show when={whole()} fallback={<span class="look">{capitalised(props.fighter.look)}</span>}>
          {(held) => (
            <span class="points">
              <b>{withMinus(pointsOf(held(), 'hit'))}</b> of {maximumOf(held(), 'hit')?.result} HP
            </span>
          )}
        </Show>
      </span>
      {props.children}
      <p class="state">
        <Show when={props.isNext || (props.fighter.acts > 0 && !isOut())}>
          <small class="turn">{props.isNext ? 'Next' : acted()}</small>
        </Show>
        <small>{[props.fighter.declared, isLate() && 'next round'].filter(Boolean).join(', ')}</small>
        <Show when={present()}>{(held) => <State present={held()} round={props.table.round} />}</Show>
      </p>
    </li>
  );
}
