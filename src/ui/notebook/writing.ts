import type { Character } from '#engine/character.ts';
import type { Option } from '#engine/field.ts';
import type { Typed } from '#engine/fill.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { capitalised } from '#engine/words.ts';
import { noteFields } from '#games/common/note-commands.ts';
import type { Thread } from '#log/thread.ts';
import type { Library } from '#play/library.ts';
import { keepsSecrets, openNotebook, writeNote } from '#play/notebooks.ts';
import { draftOf } from '#ui/kit/drafts.ts';
import { ask } from '#ui/kit/FormDialog.tsx';
import { reportRun } from '#ui/kit/undoing.ts';

/** Stands for the gamemaster's notebook, which may not have been begun. */
const GAMEMASTER = 'gamemaster';

/** Whose a thread's notes are. */
export function ownerName(library: Library, thread: string): string {
  const character = library.characters.get(thread)?.state;
  if (!character) return 'The table';
  return character.isNotebook ? `${capitalised(gamemasterOf(library.gameOf(thread)))} only` : character.name;
}

const draftKeyOf = (from: string): string => `${from} note`;

export const hasUnsavedNote = (from: string): boolean => Boolean(draftOf<Typed>(draftKeyOf(from))?.text);

/** Asks for a note and whose it is. Left as it opens, it goes to the fewest readers. */
export function askForNote(library: Library, from: string): void {
  const table = library.tableOf(from).id;
  const gamemaster = gamemasterOf(library.gameOf(table));
  const keeper = (id: string): Option => ({ id, label: ownerName(library, id) });
  const characters =
    from === table && !keepsSecrets(library, table) ? library.seatedAt(table).map(({ id }) => id) : [from];
  const isOfTheParty = ({ id, state }: Thread<Character>): boolean =>
    state.role === 'party' && !library.isHandedOver(id);
  const handouts = from === table && keepsSecrets(library, table) ? library.seatedAt(table).filter(isOfTheParty) : [];
  const options = [
    ...characters.filter((id) => id !== table).map(keeper),
    ...(keepsSecrets(library, table) ? [{ id: GAMEMASTER, label: `${capitalised(gamemaster)} only` }] : []),
    keeper(table),
    ...handouts.map(({ id }) => keeper(id)),
  ];
  ask({
    title: 'Write a note',
    help: `Only its player and the ${gamemaster} can read a character’s note. Everyone can read the table’s.`,
    fields: [...noteFields, { kind: 'one', key: 'keeper', label: 'Whose it is', options }],
    draftKey: draftKeyOf(from),
    async onSubmit(values) {
      const thread = values.text('keeper') === GAMEMASTER ? await openNotebook(library, table) : values.text('keeper');
      reportRun(library, thread, await writeNote(library, thread, values));
    },
  });
}
