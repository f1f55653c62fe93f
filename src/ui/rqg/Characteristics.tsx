import { For, type JSX } from 'solid-js';
import { characteristicsOf } from '#games/rqg/chance.ts';
import { CHARACTERISTICS, type Characteristic } from '#games/rqg/characteristics.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { Section } from '../parts/Section.tsx';
import { useRqgSeat } from './seat.ts';

export function Characteristics(): JSX.Element {
  const seat = useRqgSeat();

  function change(name: Characteristic): void {
    const from = seat.sheet().characteristics[name];
    ask({
      title: name,
      fields: [
        {
          kind: 'number',
          key: 'value',
          label: name,
          hint: '0 if the creature has none.',
          min: 0,
          max: 999,
          initial: from,
        },
      ],
      onSubmit(values) {
        const to = values.number('value');
        return seat.edit(`Writing in ${name}`, to === from ? [] : [{ type: 'rqg.characteristic-set', name, from, to }]);
      },
    });
  }

  return (
    <Section title="Characteristics">
      <ul class="tiles small">
        <For each={CHARACTERISTICS}>
          {(name) => (
            <li>
              <Button kind="bare" class="tile" onPress={() => change(name)}>
                <small>{name}</small>{' '}
                <span class="rating" data-figure={name}>
                  {characteristicsOf(seat.world())[name] ?? '–'}
                </span>
              </Button>
            </li>
          )}
        </For>
      </ul>
    </Section>
  );
}
