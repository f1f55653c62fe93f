import { For, type JSX, Show } from 'solid-js';
import { characteristicsOf } from '#games/rqg/chance.ts';
import { CHARACTERISTICS, type Characteristic } from '#games/rqg/characteristics.ts';
import type { RqgEvent } from '#games/rqg/rules.ts';
import { listed } from '#games/words.ts';
import { characteristicRoll } from '#machines/rqg/characteristic-roll.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { EditableSection } from './EditableSection.tsx';
import { Rating } from './Rating.tsx';
import { useRqgSeat } from './seat.ts';

export function Characteristics(): JSX.Element {
  const seat = useRqgSeat();
  const natural = (name: Characteristic): number | undefined => seat.sheet().characteristics[name];
  const unknown = (): Characteristic[] => CHARACTERISTICS.filter((name) => natural(name) === undefined);

  function writeIn(names: readonly Characteristic[]): void {
    ask({
      title: names.length > 1 ? 'Characteristics' : listed(names),
      help: 'Write 0 for one that the creature lacks.',
      fields: names.map((name) => ({
        kind: 'number',
        key: name,
        label: name,
        min: 0,
        max: 999,
        initial: natural(name),
        optional: names.length > 1,
      })),
      onSubmit(values) {
        const events = names.flatMap((name): RqgEvent[] => {
          const [from, to] = [natural(name), values.number(name)];
          return to === from || !values.has(name) ? [] : [{ type: 'rqg.characteristic-set', name, from, to }];
        });
        return seat.edit(`Writing in ${listed(names)}`, events);
      },
    });
  }

  return (
    <EditableSection
      title="Characteristics"
      filled={unknown().length < CHARACTERISTICS.length}
      add={unknown().length > 0 ? { label: 'Add characteristics', act: () => writeIn(unknown()) } : undefined}
    >
      {(editing) => (
        <ul class="characteristics">
          <For each={CHARACTERISTICS}>
            {(name) => (
              <li>
                <Button
                  kind="bare"
                  class={editing() ? 'tile editing' : 'tile'}
                  onPress={() =>
                    editing() || !natural(name)
                      ? writeIn([name])
                      : seat.play(characteristicRoll, { characteristic: name })
                  }
                >
                  <small>{name}</small>{' '}
                  <Show when={natural(name)} fallback={<span class="rating">–</span>}>
                    {(value) => (
                      <Rating name={name} natural={value()} now={characteristicsOf(seat.world())[name] ?? 0} />
                    )}
                  </Show>
                </Button>
              </li>
            )}
          </For>
        </ul>
      )}
    </EditableSection>
  );
}
