import Dices from 'lucide-solid/icons/dices';
import { createMemo, type JSX, Show } from 'solid-js';
import { formatNotation, type Notation } from '#dice/notation.ts';
import { damageBonus, healingRate, nameBand, type Pair, spiritDamage, sumOfPair } from '#games/rqg/core/attributes.ts';
import { characteristicOf, characteristicsOf } from '#games/rqg/core/chance.ts';
import { writeMove, writeReputation } from '#games/rqg/core/sheet-commands.ts';
import { freeRoll } from '#machines/rqg/core/free-roll.ts';
import { reputationRoll } from '#machines/rqg/core/reputation-roll.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useRqg } from './active.ts';
import { explain } from './explain.ts';

interface Props {
  name: string;
  value?: string;
  /** Is given the attribute's name and value, as a title. */
  onPress(title: string): unknown;
  onRoll?: () => unknown;
}

function Attribute(props: Props): JSX.Element {
  return (
    <Show when={props.value}>
      <li class="with-dice" classList={{ rolled: props.onRoll !== undefined }}>
        <Button kind="bare" class="row" onPress={() => props.onPress(`${props.name}: ${props.value}`)}>
          <span class="grow">{props.name}</span>{' '}
          <span class="rating" data-figure={props.name}>
            {props.value}
          </span>
        </Button>
        <Show when={props.onRoll}>
          <Button kind="icon" class="play-only" aria-label={`Roll ${props.name}`} onPress={() => props.onRoll?.()}>
            <Dices />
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

/** What follows from the characteristics as they stand. A tap opens the working. */
export function Attributes(): JSX.Element {
  const active = useRqg();
  const now = createMemo(() => characteristicsOf(active.world()));
  const spirit = createMemo(() => {
    const dice = spiritDamage(now());
    return dice && formatNotation(dice);
  });

  function explainBand(title: string, pair: Pair): void {
    const working = sumOfPair(now(), pair);
    explain(title, working, `That is for ${pair.join(' + ')} of ${nameBand(working.result)}.`);
  }

  return (
    <Section title="Attributes">
      <ul class="columns">
        <Attribute
          name="Damage bonus"
          value={nameBonus(damageBonus(now()))}
          onPress={(title) => explainBand(title, ['STR', 'SIZ'])}
        />
        <Attribute
          name="Healing rate"
          value={healingRate(now())?.toString()}
          onPress={(title) => explain(title, characteristicOf(active.world(), 'CON'), 'That is CON ÷ 6, rounded up.')}
        />
        <Attribute name="Move" value={active.sheet().move || '?'} onPress={() => active.play(writeMove, {})} />
        <Attribute
          name="Spirit damage"
          value={spirit()}
          onPress={(title) => explainBand(title, ['POW', 'CHA'])}
          onRoll={() => active.play(freeRoll, { notation: spirit() ?? '', damageFrom: 'Spirit combat' })}
        />
        <Attribute
          name="Reputation"
          value={`${active.sheet().reputation}%`}
          onPress={() => active.play(writeReputation, {})}
          onRoll={() => active.play(reputationRoll, {})}
        />
      </ul>
    </Section>
  );
}
