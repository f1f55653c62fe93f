import { createMemo, For, type JSX, Show } from 'solid-js';
import { signed } from '#dice/working.ts';
import { ROLES, type Role } from '#engine/character.ts';
import type { Fields, Values } from '#engine/field.ts';
import { listed } from '#engine/words.ts';
import { type Adventurer, LIMITS } from '#games/rqg/import/common/adventurer.ts';
import { corrected } from '#games/rqg/import/corrections.ts';
import { headedSkills, unlistedOpposites, withListModifiers } from '#games/rqg/import/derive.ts';
import { doubtsOn } from '#games/rqg/import/doubts.ts';
import { sheetOf, startingEvents } from '#games/rqg/import/events.ts';
import { createCharacter } from '#play/create.ts';
import { Button } from '#ui/kit/Button.tsx';
import { FieldList } from '#ui/kit/FieldList.tsx';
import { createForm, type FormState } from '#ui/kit/form-state.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { tableField, tablePicked } from '#ui/kit/table-field.ts';
import { type Edits, edit, editsOf, type Reading } from './desk.ts';
import { Findings } from './Findings.tsx';
import type { Draft } from './forms.ts';

/** What the source leaves open. Whether a modifier is included has no safe answer, so none is picked. */
function questionsOn(adventurer: Adventurer): Fields {
  const [headed] = headedSkills(adventurer);
  const opposites = unlistedOpposites(adventurer).map(({ name, rating }) => `${name} ${rating}%`);
  return [
    headed !== undefined && {
      kind: 'one',
      key: 'modifiers',
      label: `${headed.name} ${headed.rating}% is listed under ${signed(headed.listedUnder ?? 0)}%. Do the ratings in such lists already include the category modifier?`,
      initial: '',
      options: [
        { id: 'included', label: 'Already included' },
        { id: 'add', label: 'Add it' },
      ],
    },
    opposites.length > 0 && {
      kind: 'toggle',
      key: 'pairs',
      label: 'Complete the Rune pairs',
      hint: `Adds ${listed(opposites)}`,
      initial: true,
    },
    adventurer.unread.length > 0 && {
      kind: 'toggle',
      key: 'keep',
      label: 'Keep what was not understood',
      hint: 'It goes in the notes',
      initial: true,
    },
  ];
}

function Remarks(props: { title: string; remarks: readonly string[] }): JSX.Element {
  return (
    <Show when={props.remarks.length > 0}>
      <Section title={props.title}>
        <ul class="banner remarks">
          <For each={props.remarks}>{(remark) => <li>{remark}</li>}</For>
        </ul>
      </Section>
    </Show>
  );
}

const ROLE_NAMES: Record<Role, string> = { party: 'The party', foe: 'The foes', bestiary: 'The bestiary' };

interface Props {
  reading: Reading;
  /** The table that it is likely to join. */
  table?: string;
  /** The gamemaster came for foes. */
  isForFoes: boolean;
  onDone(id: string): void;
  /** The other ways out. */
  children: JSX.Element;
}

export function Preview(props: Props): JSX.Element {
  const { library } = useSkein();
  const edits = (): Edits => editsOf(props.reading);
  const found = createMemo(() => corrected(props.reading.found, edits().corrections));

  /** Only whoever runs a table has foes at it. */
  function roleField(above: Values): Fields {
    const [table, { role }] = [tablePicked(above, 'rqg'), props.reading.found];
    const options = ROLES.map((id) => ({ id, label: ROLE_NAMES[id] }));
    const initial = props.isForFoes && role === 'party' ? 'foe' : role;
    return [(!table || library().runs(table)) && { kind: 'one', key: 'role', label: 'Joins', options, initial }];
  }

  const fields = (): Fields => [
    { kind: 'text', key: 'name', label: 'Name', initial: props.reading.found.name },
    ...tableField(library(), 'rqg', props.table),
    roleField,
    ...questionsOn(found()),
  ];
  const own = createForm(fields, undefined, edits().answers);
  const form: FormState = {
    ...own,
    set(key, value) {
      own.set(key, value);
      edit(props.reading, { answers: { ...edits().answers, [key]: value } });
    },
  };

  const addsModifiers = createMemo(() => form.values().text('modifiers') === 'add');
  const completesPairs = createMemo(() => form.values().flag('pairs'));
  const draft = createMemo((): Draft => {
    const read = addsModifiers() ? withListModifiers(found()) : found();
    const whole = completesPairs() ? { ...read, abilities: [...read.abilities, ...unlistedOpposites(read)] } : read;
    return {
      found: whole,
      sheet: sheetOf(whole),
      correct: (...more) => edit(props.reading, { corrections: [...edits().corrections, ...more] }),
    };
  });
  const doubts = createMemo(() => doubtsOn(draft().found));
  const doubted = createMemo(() => new Set(doubts().flatMap(({ about }) => about)));

  async function accept(): Promise<void> {
    if (!form.check()) return scrollTo(0, 0);
    const [values, { found: whole }] = [form.values(), draft()];
    const notes = [whole.notes, ...(values.flag('keep') ? whole.unread : [])].join('\n').trim().slice(0, LIMITS.notes);
    const role = ROLES.find((each) => each !== 'party' && each === values.text('role'));
    const [name, table, events] = [
      values.text('name'),
      tablePicked(values, 'rqg'),
      startingEvents({ ...whole, notes }),
    ];
    props.onDone(
      await createCharacter(library(), { game: 'rqg', name, table, role, isNamed: values.flag('isNamed'), events }),
    );
  }

  return (
    <>
      <div class="panel">
        <FieldList state={form} />
      </div>
      <Remarks title="In doubt" remarks={doubts().map(({ text }) => text)} />
      <Remarks title="Not understood" remarks={found().unread} />
      <Remarks title="Assumed" remarks={found().assumed} />
      <Findings draft={draft()} doubted={doubted()} />
      <div class="actions import-bar">
        {props.children}
        <Button kind="primary" onPress={accept}>
          Import
        </Button>
      </div>
    </>
  );
}
