import { createMemo, For, type JSX } from 'solid-js';
import type { Procedure } from '#engine/procedure.ts';
import { capitalised, counted } from '#engine/words.ts';
import { diceFor, rowsOf } from '#packs/format/parts.ts';
import { describeThen, describeWhen } from '#packs/play/compile.ts';
import { writeTable, writeTrack } from '#packs/play/forms.ts';
import { ownPack } from '#packs/play/own-pack.ts';
import { fitsForm, writeRule } from '#packs/play/rule-form.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { playQuietly } from '#ui/kit/quiet-play.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';

/** The table's own pack, part by part. What no form could show whole is edited as text. */
export function OwnRules(props: { table: string; onEditText(): unknown }): JSX.Element {
  const skein = useSkein();
  const pack = createMemo(() => ownPack(skein.library().worldOf(props.table)));
  const play = <Input,>(procedure: Procedure<Input>, input: Input): Promise<void> =>
    playQuietly(skein, props.table, { procedure, input });
  return (
    <Section title="Write your own">
      <ul class="rows">
        <For each={Object.entries(pack().tables ?? {})}>
          {([name, table]) => (
            <ActionRow
              label={name}
              detail={`${counted(rowsOf(table).length, 'row')} on ${diceFor(table)}`}
              onPress={() => play(writeTable, { name })}
            />
          )}
        </For>
        <For each={Object.entries(pack().tracks ?? {})}>
          {([name, { max, secret, of = 'character' }]) => (
            <ActionRow
              label={name}
              detail={`A ${of}’s ${secret ? 'secret ' : ''}track${max === undefined ? '' : `, up to ${max}`}`}
              onPress={() => play(writeTrack, { name })}
            />
          )}
        </For>
        <For each={pack().triggers}>
          {(trigger, place) => (
            <ActionRow
              label={capitalised(describeWhen(trigger))}
              detail={describeThen(trigger)}
              onPress={() => (fitsForm(trigger) ? play(writeRule, { place: place() }) : props.onEditText())}
            />
          )}
        </For>
      </ul>
      <div class="button-grid wide">
        <Button onPress={() => play(writeTable, {})}>Paste a dice table</Button>
        <Button onPress={() => play(writeTrack, {})}>Make a track</Button>
        <Button kind="primary" onPress={() => play(writeRule, {})}>
          Add a rule
        </Button>
      </div>
    </Section>
  );
}
