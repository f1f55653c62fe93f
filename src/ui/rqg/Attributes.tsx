import { createMemo, type JSX, Show } from 'solid-js';
import { formatNotation, type Notation } from '#dice/notation.ts';
import { damageBonus, healingRate, spiritDamage } from '#games/rqg/attributes.ts';
import { characteristicsOf } from '#games/rqg/chance.ts';
import { freeRoll } from '#machines/rqg/free-roll.ts';
import { Button } from '../parts/Button.tsx';
import { Section } from '../parts/Section.tsx';
import { editReputation } from './particular-forms.ts';
import { editPoints } from './points-form.ts';
import { useRqgSeat } from './seat.ts';

interface Props {
  name: string;
  working?: string;
  value?: string;
  onPress?: () => unknown;
}

function Attribute(props: Props): JSX.Element {
  const content = (): JSX.Element => (
    <>
      <span class="grow">
        {props.name} <small>{props.working}</small>
      </span>{' '}
      <span class="rating" data-figure={props.name}>
        {props.value}
      </span>
    </>
  );
  return (
    <Show when={props.value}>
      <li>
        <Show when={props.onPress} fallback={<div class="row">{content()}</div>}>
          <Button kind="bare" class="row" onPress={() => props.onPress?.()}>
            {content()}
          </Button>
        </Show>
      </li>
    </Show>
  );
}

function nameBonus(bonus: Notation | undefined): string | undefined {
  if (!bonus) return undefined;
  if (bonus.added.length > 0) return `+${formatNotation(bonus)}`;
  return bonus.subtracted.length > 0 ? formatNotation(bonus) : 'None';
}

/** What follows from the characteristics as they stand, each over its working. */
export function Attributes(): JSX.Element {
  const seat = useRqgSeat();
  const now = createMemo(() => characteristicsOf(seat.world()));
  const spirit = createMemo(() => {
    const dice = spiritDamage(now());
    return dice && formatNotation(dice);
  });
  return (
    <Section title="Attributes">
      <ul class="rows">
        <Attribute
          name="Damage bonus"
          working={`STR ${now().STR} + SIZ ${now().SIZ}`}
          value={nameBonus(damageBonus(now()))}
        />
        <Attribute
          name="Spirit damage"
          working={`POW ${now().POW} + CHA ${now().CHA}`}
          value={spirit()}
          onPress={() => seat.play(freeRoll, { notation: spirit() ?? '', damageFrom: 'Spirit combat' })}
        />
        <Attribute
          name="Healing rate"
          working={`CON ${now().CON} ÷ 6, rounded up`}
          value={healingRate(now())?.toString()}
          onPress={() => editPoints(seat, 'hit')}
        />
        <Attribute name="Reputation" value={`${seat.sheet().reputation}%`} onPress={() => editReputation(seat)} />
      </ul>
    </Section>
  );
}
