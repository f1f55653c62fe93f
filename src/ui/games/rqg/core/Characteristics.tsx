import { For, type JSX, Show } from 'solid-js';
import { listed } from '#engine/words.ts';
import { characteristicsOf } from '#games/rqg/core/chance.ts';
import { CHARACTERISTICS, type Characteristic } from '#games/rqg/core/characteristics.ts';
import type { RqgEvent } from '#games/rqg/rules.ts';
import { characteristicRoll } from '#machines/rqg/core/characteristic-roll.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { EditableSection } from './EditableSection.tsx';
import { Rating } from './Rating.tsx';
import { useRqg } from './seat.ts';

export function Characteristics(): JSX.Element {
  const active = useRqg();
  const natural = (name: Characteristic): number | undefined => active.sheet().characteristics[name];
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
        return active.edit(`Writing in ${listed(names)}`, events);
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
                      : active.play(characteristicRoll, { characteristic: name })
                  }
                >
                  <small>{name}</small>{' '}
                  <Show when={natural(name)} fallback={<span class="rating">–</span>}>
                    {(value) => (
                      <Rating name={name} natural={value()} now={characteristicsOf(active.world())[name] ?? 0} />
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
