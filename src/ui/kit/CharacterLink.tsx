import { A } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import type { Character } from '#engine/character.ts';
import { APART } from './apart.ts';
import { useIdentity } from './identity.ts';
import { Nameplate } from './Nameplate.tsx';
import { useSkein } from './skein.ts';

/** An item of a `company` list. */
export function CharacterLink(props: { id: string; tab?: string; note?: string }): JSX.Element {
  const { library } = useSkein();
  const sheet = (): Character => library().character(props.id).state;
  const identity = useIdentity(() => props.id);

  return (
    <Show when={identity()}>
      {(each) => (
        <li data-game={sheet().game}>
          <A href={`/character/${props.id}${props.tab ? `/${props.tab}` : ''}`} class="character-link">
            <Nameplate of={each()}>
              <small>{library().gameOf(props.id).summary(sheet(), library().tableOf(props.id).state)}</small>
              <Show when={library().whyApart(props.id)}>
                {(why) => (
                  <small>
                    <b>{APART[why()].mark}</b>
                  </small>
                )}
              </Show>
              <small>{props.note}</small>
            </Nameplate>
          </A>
        </li>
      )}
    </Show>
  );
}
