import { For, type JSX } from 'solid-js';
import { changeMoney, writeItem, writeRansom } from '#games/rqg/possessions/commands.ts';
import { lunars, nameItem, type OwningSheet } from '#games/rqg/possessions/layer.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { AddButton } from '../core/EditableSection.tsx';

function Row(props: { name: string; figure: string; amount?: string; onPress(): unknown }): JSX.Element {
  return (
    <li>
      <Button kind="bare" class="row" data-figure={props.figure} onPress={props.onPress}>
        <span class="grow">{props.name}</span> <span class="rating">{props.amount}</span>
      </Button>
    </li>
  );
}

export function Possessions(): JSX.Element {
  const active = useActiveCharacter<OwningSheet>();
  const ransom = (): string => (active.sheet().ransom === undefined ? '–' : lunars(active.sheet().ransom ?? 0));
  return (
    <Section title="Possessions" aside={<AddButton label="Add gear" onPress={() => active.play(writeItem, {})} />}>
      <ul class="columns">
        <Row
          name="Money"
          figure="Money"
          amount={lunars(active.sheet().money)}
          onPress={() => active.play(changeMoney, {})}
        />
        <Row name="Ransom" figure="Ransom" amount={ransom()} onPress={() => active.play(writeRansom, {})} />
        <For each={[...active.sheet().gear.values()]}>
          {(item) => (
            <Row name={nameItem(item)} figure="Gear" onPress={() => active.play(writeItem, { name: item.name })} />
          )}
        </For>
      </ul>
    </Section>
  );
}
