import { A } from '@solidjs/router';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { sizeOf } from '#play/inbox.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import type { Tab } from '#ui/kit/screens.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { hasUnreadNote } from '#ui/notebook/unread.ts';
import '#ui/kit/views.css';

interface Props {
  tabs: readonly Tab[];
  current: Tab;
}

const placeOf = ({ id, under }: Tab): string => under ?? id;

export function TabBar(props: Props): JSX.Element {
  const active = useActiveCharacter();
  // It holds the table up, and the player would not see it arrive from further down a page.
  const waiting = (): number => sizeOf(active.inbox()) + active.conflicts().length;
  const { library } = useSkein();
  const hasNote = createMemo(() => hasUnreadNote(library(), active.id));
  const isBadged = (tab: Tab): boolean => (tab.id === 'notes' ? hasNote() : tab === props.tabs[0] && waiting() > 0);
  return (
    <nav class="tab-bar" aria-label="Character">
      <For each={props.tabs.filter(({ under }) => !under)}>
        {(tab) => (
          <A
            href={`/character/${active.id}/${tab.id}`}
            replace
            onClick={() => tab === props.current && scrollTo(0, 0)}
            aria-current={tab.id === placeOf(props.current) ? 'page' : undefined}
            aria-describedby={isBadged(tab) ? (tab.id === 'notes' ? 'unread' : 'waiting') : undefined}
          >
            <tab.Icon />
            {tab.label}
            <Show when={isBadged(tab)}>
              <span class="badge" />
            </Show>
          </A>
        )}
      </For>
      <span id="waiting" hidden>
        {waiting()} due from other phones
      </span>
      <span id="unread" hidden>
        A new note
      </span>
    </nav>
  );
}

/** The tabs that share the current one's place in the bar. */
export function SharingTabs(props: Props): JSX.Element {
  const active = useActiveCharacter();
  const sharing = createMemo(() => props.tabs.filter((tab) => placeOf(tab) === placeOf(props.current)));
  return (
    <Show when={sharing().length > 1}>
      <ul class="views" aria-label={sharing()[0]?.label}>
        <For each={sharing()}>
          {(tab) => (
            <li>
              <A href={`/character/${active.id}/${tab.id}`} replace>
                <tab.Icon />
                {tab.viewLabel ?? tab.label}
              </A>
            </li>
          )}
        </For>
      </ul>
    </Show>
  );
}
