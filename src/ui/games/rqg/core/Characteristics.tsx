import { For, type JSX, Show } from 'solid-js';
import { characteristicsOf } from '#games/rqg/core/chance.ts';
import { CHARACTERISTICS, type Characteristic } from '#games/rqg/core/characteristics.ts';
import { writeCharacteristics } from '#games/rqg/core/sheet-commands.ts';
import { characteristicRoll } from '#machines/rqg/core/characteristic-roll.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useRqg } from './active.ts';
import { EditableSection } from './EditableSection.tsx';
import { Rating } from './Rating.tsx';

export function Characteristics(): JSX.Element {
  const active = useRqg();
  const natural = (name: Characteristic): number | undefined => active.sheet().characteristics[name];
  const unknown = (): Characteristic[] => CHARACTERISTICS.filter((name) => natural(name) === undefined);

  const writeIn = (names: Characteristic[]): Promise<void> => active.play(writeCharacteristics, { names });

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
