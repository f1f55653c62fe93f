import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { signed } from '#dice/working.ts';
import type { Fields } from '#engine/field.ts';
import { listed } from '#engine/words.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { type Adventurer, LIMITS } from '#games/rqg/import/common/adventurer.ts';
import {
  headedSkills,
  sheetOf,
  startingEvents,
  unlistedOpposites,
  withListModifiers,
} from '#games/rqg/import/events.ts';
import { createCharacter } from '#play/create.ts';
import { Button } from '#ui/kit/Button.tsx';
import { FieldList } from '#ui/kit/FieldList.tsx';
import { createForm } from '#ui/kit/form-state.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { tableField, tablePicked } from '#ui/kit/table-field.ts';
import { Findings } from './Findings.tsx';

/** What the source leaves open. Whether a modifier is included has no safe answer, so none is picked. */
function questionsOn(adventurer: Adventurer): Fields {
  const [headed] = headedSkills(adventurer);
  const opposites = unlistedOpposites(adventurer).map(({ name, rating }) => `${name} ${rating}%`);
  return [
    headed !== undefined && {
      kind: 'one',
      key: 'modifiers',
      label: `${headed.name} ${headed.rating}% is listed under ${signed(headed.listedUnder ?? 0)}%. Do such ratings include their modifier?`,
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

interface Props {
  found: Adventurer;
  /** A character whose table this one is likely to join. */
  sitWith?: string;
  onDone(id: string): void;
  /** The other way out. */
  children: JSX.Element;
}

export function Preview(props: Props): JSX.Element {
  const { library } = useSkein();
  const [corrected, setCorrected] = createSignal(props.found);
  const form = createForm(() => [
    { kind: 'text', key: 'name', label: 'Name', initial: props.found.name },
    ...tableField(library(), 'rqg', props.sitWith && library().tableOf(props.sitWith).id),
    ...questionsOn(corrected()),
  ]);
  const answered = createMemo((): Adventurer => {
    const values = form.values();
    const read = values.text('modifiers') === 'add' ? withListModifiers(corrected()) : corrected();
    return {
      ...read,
      name: values.text('name'),
      abilities: [...read.abilities, ...(values.flag('pairs') ? unlistedOpposites(read) : [])],
      notes: [read.notes, ...(values.flag('keep') ? read.unread : [])].join('\n').trim().slice(0, LIMITS.notes),
    };
  });
  const sheet = createMemo(() => sheetOf(answered()));

  async function accept(): Promise<void> {
    if (!form.check()) return scrollTo(0, 0);
    const [adventurer, table] = [answered(), tablePicked(form.values(), 'rqg')];
    props.onDone(
      await createCharacter(library(), {
        game: 'rqg',
        name: adventurer.name,
        table,
        events: startingEvents(adventurer),
      }),
    );
  }

  return (
    <>
      <div class="panel">
        <FieldList state={form} />
      </div>
      <Remarks title="Not understood" remarks={props.found.unread} />
      <Remarks title="Assumed" remarks={props.found.assumed} />
      <Findings
        adventurer={corrected()}
        totalOf={(name) => ratingOf(sheet(), name)}
        onChange={(change) => setCorrected((before) => ({ ...before, ...change }))}
      />
      <div class="actions import-bar">
        {props.children}
        <Button kind="primary" onPress={accept}>
          Import
        </Button>
      </div>
    </>
  );
}
