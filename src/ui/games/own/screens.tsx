import Dices from 'lucide-solid/icons/dices';
import NotebookPen from 'lucide-solid/icons/notebook-pen';
import { For, type JSX, Show } from 'solid-js';
import { endRound, looseNumbers, writeNumber } from '#games/own/numbers.ts';
import { freeRoll } from '#machines/own/free-roll.ts';
import { Due } from '#ui/due/Due.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { PacksLink } from '#ui/kit/PacksLink.tsx';
import { Section } from '#ui/kit/Section.tsx';
import type { Screens } from '#ui/kit/screens.ts';
import { usePacks } from '#ui/tracks/active.ts';

function SheetPage(): JSX.Element {
  const active = usePacks();
  return (
    <>
      <Due count={0} />
      <Section title="Numbers" aside={<AddButton label="Add a number" onPress={() => active.play(writeNumber, {})} />}>
        <ul class="tiles">
          <For each={looseNumbers(active.world())}>
            {({ name, value }) => (
              <li>
                <Button kind="bare" class="tile" onPress={() => active.play(writeNumber, { name })}>
                  <small>{name}</small>{' '}
                  <span class="rating" data-figure={name}>
                    {String(value).replace('-', '−')}
                  </span>
                </Button>
              </li>
            )}
          </For>
        </ul>
        <Show when={looseNumbers(active.world()).length === 0}>
          <p class="muted play-only">
            Add the numbers that your game uses, such as Strength or Health. A rule pack can add more, and rules that
            roll them.
          </p>
        </Show>
      </Section>
      <div class="stack play-only">
        <Button kind="primary" onPress={() => active.play(freeRoll, {})}>
          <Dices /> Roll dice
        </Button>
        <PacksLink table={active.sheet().table} />
      </div>
    </>
  );
}

function EndRound(): JSX.Element {
  const active = usePacks();
  return <Button onPress={() => active.play(endRound, {})}>End round</Button>;
}

export const screens: Screens = {
  tabs: [{ id: 'sheet', label: 'Sheet', Icon: NotebookPen, Page: SheetPage }],
  TimeControls: EndRound,
};
