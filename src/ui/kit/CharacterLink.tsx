import { A } from '@solidjs/router';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import { type JSX, Show } from 'solid-js';
import type { Character } from '#engine/character.ts';
import { APART } from './apart.ts';
import { useSkein } from './skein.ts';

/** A flag, or a letter or picture with all that is joined to it. */
const FIRST_LETTER = /^\p{RI}{2}|^.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/u;

export function CharacterLink(props: { id: string; tab?: string; note?: string }): JSX.Element {
  const { library } = useSkein();
  const sheet = (): Character => library().character(props.id).state;

  return (
    <li data-game={sheet().game}>
      <A href={`/character/${props.id}${props.tab ? `/${props.tab}` : ''}`} class="row character-link">
        <span class="initial" aria-hidden="true">
          {FIRST_LETTER.exec(sheet().name)?.[0]}
        </span>
        <span class="grow">
          <strong>{sheet().name}</strong>
          <small>{library().gameOf(props.id).summary(sheet(), library().tableOf(props.id).state)}</small>
          <Show when={library().whyApart(props.id)}>
            {(why) => (
              <small>
                <b>{APART[why()].mark}</b>
              </small>
            )}
          </Show>
          <small>{props.note}</small>
        </span>
        <ChevronRight />
      </A>
    </li>
  );
}
