import type { JSX } from 'solid-js';
import { keepsSecrets, openNotebook } from '#play/notebooks.ts';
import { type ActiveCharacter, ActiveCharacterContext, playingOn, useActiveCharacter } from './active-character.ts';
import { useSkein } from './skein.ts';

/** What is played here is the gamemaster's own doing, so it starts from their notebook, and falls on no one character. */
export function AsGamemaster(props: { children: JSX.Element }): JSX.Element {
  const [active, skein] = [useActiveCharacter(), useSkein()];
  const play: ActiveCharacter['play'] = async (...started) => {
    const [library, { table }] = [skein.library(), active.sheet()];
    const owner = keepsSecrets(library, table) ? await openNotebook(library, table) : active.id;
    await playingOn(skein, owner, active).play(...started);
  };
  return (
    <ActiveCharacterContext.Provider value={{ ...active, play }}>{props.children}</ActiveCharacterContext.Provider>
  );
}
