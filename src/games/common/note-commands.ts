import * as v from 'valibot';
import type { Command } from '#engine/command.ts';
import { integer } from '#engine/events.ts';
import type { Fields } from '#engine/field.ts';
import { phrases, say } from '#engine/message.ts';
import { idFromWords, type Note, type Noted, type NoteEvent, noteIn, notesIn } from '#engine/notebook.ts';
import { firmly, type Procedure, type Refusal } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import type { Started, TableWorld, World } from '#engine/world.ts';
import { command, tableCommand } from './define.ts';

const byId = v.object({ id: v.string() });
type ById = v.InferOutput<typeof byId>;

/** `from` is the text as the form opened, which another phone's may have replaced by the time it is saved. */
const rewording = v.object({ id: v.string(), from: v.string() });
type Rewording = v.InferOutput<typeof rewording>;

export const rewordingOf = ({ id, text }: Note): Rewording => ({ id, from: say(text) });

export const noteFields: Fields = [
  { kind: 'text', key: 'text', label: 'Note', long: true },
  {
    kind: 'toggle',
    key: 'open',
    label: 'An open thread',
    hint: 'It stays in sight until someone closes it.',
  },
];

const NOTES = phrases('notes', { given: (text: string) => `Given to the table: ${text}` });

const GONE = firmly('That note has been removed.');

/** What can be done to the notes of one kind of thread. */
export interface NoteCommands {
  readonly write: Procedure<object>;
  readonly reword: Procedure<Rewording>;
  readonly remove: Procedure<ById>;
  readonly open: Procedure<ById>;
  readonly close: Procedure<ById>;
}

type Define<Where> = <Input = object>(
  definition: { readonly input?: v.GenericSchema<unknown, Input> } & Command<NoInfer<Input>, Where, NoteEvent>,
) => Procedure<Input>;

function noteCommands<Where>(prefix: string, define: Define<Where>, ownerIn: (world: Where) => Noted): NoteCommands {
  const noteOf = (opening: Where & Started<ById>): Note | undefined => noteIn(ownerIn(opening), opening.input.id);
  const unlessThere = (opening: Where & Started<ById>): Refusal | undefined => (noteOf(opening) ? undefined : GONE);
  const each =
    (passes: (note: Note) => boolean) =>
    (world: Where): ById[] =>
      notesIn(ownerIn(world))
        .filter(passes)
        .map(({ id }) => ({ id }));

  const write = define({
    id: `${prefix}.write-note`,
    title: () => 'Note',
    form: () => ({ title: 'Write a note', fields: noteFields }),
    decide: ({ run }, values) => [
      { type: 'note.written', id: run, text: values.text('text'), isOpen: values.flag('open') },
    ],
  });

  const remove = define({
    id: `${prefix}.remove-note`,
    input: byId,
    examples: each(() => true),
    title: () => 'Note removed',
    decide: (opening) => (noteOf(opening) ? [{ type: 'note.removed', id: opening.input.id }] : []),
  });

  // A note that is removed while its form is open is written afresh, so that what was typed is not lost.
  const reword = define({
    id: `${prefix}.reword-note`,
    input: rewording,
    examples: (world) => notesIn(ownerIn(world)).map(rewordingOf),
    title: () => 'Note reworded',
    form: ({ input: { id, from } }) => ({
      title: 'Reword the note',
      fields: [{ kind: 'text', key: 'text', label: 'Note', long: true, initial: from }],
      other: linkTo('Remove', remove, { id }),
    }),
    decide(opening, values) {
      const [{ id, from }, to] = [opening.input, values.text('text')];
      if (to === from) return [];
      return noteOf(opening)
        ? [{ type: 'note.reworded', id, from, to }]
        : [{ type: 'note.written', id: opening.run, text: to, isOpen: false }];
    },
  });

  const open = define({
    id: `${prefix}.open-matter`,
    input: byId,
    examples: each(({ status }) => status !== 'open'),
    title: () => 'Thread opened',
    refusal: unlessThere,
    decide(opening) {
      const note = noteOf(opening);
      return note && note.status !== 'open' ? [{ type: 'note.opened', id: note.id, text: note.text }] : [];
    },
  });

  const close = define({
    id: `${prefix}.close-matter`,
    input: byId,
    examples: each(({ status }) => status === 'open'),
    title: () => 'Thread closed',
    refusal: (opening) => (noteOf(opening)?.status === 'open' ? undefined : firmly('That thread is no longer open.')),
    form: (opening) => ({
      title: 'Close the thread',
      help: say(noteOf(opening)?.text),
      fields: [{ kind: 'text', key: 'outcome', label: 'What came of it', long: true, optional: true }],
      submit: 'Close it',
    }),
    decide: (opening, values) => [
      { type: 'note.closed', id: opening.input.id, text: noteOf(opening)?.text ?? '', outcome: values.text('outcome') },
    ],
  });

  return { write, reword, remove, open, close };
}

export const ownNotes: NoteCommands = noteCommands<World>('character', command, ({ sheet }) => sheet);
export const tableNotes: NoteCommands = noteCommands<TableWorld>('table', tableCommand, ({ table }) => table);

/** Only its present words go, and none that it had before. */
export const shareNote = command({
  id: 'character.share-note',
  input: byId,
  examples: ({ sheet }) => notesIn(sheet).flatMap(({ id, status }) => (status === 'closed' ? [] : { id })),
  title: () => 'Note given to the table',
  refusal: ({ sheet, input }) => (noteIn(sheet, input.id) ? undefined : GONE),
  form: ({ sheet, input }) => ({
    title: 'Give it to the table?',
    help: `Everyone there will be able to read it: “${say(noteIn(sheet, input.id)?.text)}”`,
    submit: 'Give it',
  }),
  decide({ sheet, owner, input: { id } }) {
    const { text = '', status } = noteIn(sheet, id) ?? {};
    // Two phones that both give it give one note, under an id that does not say where it came from.
    const given = idFromWords(`${owner} ${id}`, () => false);
    return [
      { type: 'note.removed', id },
      { atTable: { type: 'note.written', id: given, text, isOpen: status === 'open' } },
      { upshot: { text: NOTES.given(text), isWhole: true } },
    ];
  },
});

export const nameScene = tableCommand({
  id: 'table.name-scene',
  input: v.object({ scene: integer }),
  examples: ({ table }) => [table.scene, ...table.sceneNames.keys()].map((scene) => ({ scene })),
  title: () => 'Scene named',
  form: ({ table, input: { scene } }) => ({
    title: `Name scene ${scene}`,
    help: 'Everyone at the table can read it.',
    fields: [{ kind: 'text', key: 'name', label: 'Name', optional: true, initial: table.sceneNames.get(scene) }],
  }),
  decide: ({ table, input: { scene } }, values) =>
    values.text('name') === (table.sceneNames.get(scene) ?? '')
      ? []
      : [{ type: 'table.scene-named', scene, name: values.text('name') }],
});

export const notebookCommands: readonly Procedure[] = [
  ...Object.values(ownNotes),
  ...Object.values(tableNotes),
  shareNote,
  nameScene,
];
