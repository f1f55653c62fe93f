import type { JSX } from 'solid-js';
import { ActiveCharacterContext, onCard, useActiveCharacter } from './active-character.ts';
import { useSkein } from './skein.ts';

/** Shows a part of the page as another character at the table. `id` is read once. */
export function As(props: { id: string; children: JSX.Element }): JSX.Element {
  const active = useActiveCharacter();
  const isAnother = props.id !== active.id && useSkein().library().characters.has(props.id);
  const value = isAnother ? onCard(props.id, active) : active;
  return <ActiveCharacterContext.Provider value={value}>{props.children}</ActiveCharacterContext.Provider>;
}
