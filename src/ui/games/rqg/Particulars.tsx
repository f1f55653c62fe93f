import Backpack from 'lucide-solid/icons/backpack';
import Gauge from 'lucide-solid/icons/gauge';
import PenLine from 'lucide-solid/icons/pen-line';
import ShieldUser from 'lucide-solid/icons/shield-user';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { writeNotes } from '#games/rqg/core/sheet-commands.ts';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { inTab } from '#ui/kit/web-storage.ts';
import { BodyFigure } from './combat/BodyFigure.tsx';
import { Attributes } from './core/Attributes.tsx';
import { useRqg } from './core/active.ts';
import { Possessions } from './possessions/Possessions.tsx';

function Notes(): JSX.Element {
  const active = useRqg();
  return (
    <Section
      title="About"
      aside={<EditButton label="Edit About" onPress={() => active.play(writeNotes, { from: active.sheet().notes })} />}
    >
      <Show when={active.sheet().notes}>
        <p class="panel sheet-notes">{active.sheet().notes}</p>
      </Show>
    </Section>
  );
}

const PARTS = [
  { label: 'Body', Icon: ShieldUser, Part: BodyFigure },
  { label: 'Attributes', Icon: Gauge, Part: Attributes },
  { label: 'Gear', Icon: Backpack, Part: Possessions },
  { label: 'About', Icon: PenLine, Part: Notes },
];

const OPEN_PART = 'skein-open-part';

/** What is looked up now and then. In play, one part at a time is built, and stays open from visit to visit. */
export function Particulars(props: { isInPlay?: boolean }): JSX.Element {
  const [open, setOpen] = createSignal(inTab.get(OPEN_PART));

  function toggle(label: string, button: HTMLElement): void {
    inTab.set(OPEN_PART, setOpen(open() === label ? undefined : label));
    if (open()) button.scrollIntoView({ block: 'start' });
  }

  return (
    <Show when={props.isInPlay} fallback={<For each={PARTS}>{({ Part }) => <Part />}</For>}>
      <div class="particulars">
        <For each={PARTS}>
          {({ label, Icon }) => (
            <button
              type="button"
              class="tile"
              aria-expanded={open() === label}
              onClick={({ currentTarget }) => toggle(label, currentTarget)}
            >
              <Icon /> {label}
            </button>
          )}
        </For>
      </div>
      <Dynamic component={PARTS.find(({ label }) => label === open())?.Part} />
    </Show>
  );
}
