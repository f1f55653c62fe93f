import { createSignal, createUniqueId, For, type JSX, Show } from 'solid-js';
import type { Fields } from '#engine/field.ts';
import { COLOURS, type Identity } from '#engine/identity.ts';
import { capitalised } from '#engine/words.ts';
import { setLook } from '#games/common/character-commands.ts';
import { type ActiveCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { FilePicker } from '#ui/kit/FilePicker.tsx';
import { Form } from '#ui/kit/Form.tsx';
import { createForm } from '#ui/kit/form-state.ts';
import { identityIn } from '#ui/kit/identity.ts';
import { Nameplate } from '#ui/kit/Nameplate.tsx';
import { notify } from '#ui/kit/notices.ts';
import { inBackground } from '#ui/kit/press.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { scalePortrait } from './scale-portrait.ts';
import './look.css';

const LONGEST_CALLING = 80;

function fieldsFor({ game: { identity }, sheet }: ActiveCharacter): Fields {
  const [emblems = [], callings = []] = [identity?.emblem?.of(sheet()), identity?.calling.of(sheet())];
  const { emblem = '', calling = '' } = sheet().look ?? {};
  return [
    emblems.length > 0 && {
      kind: 'one',
      key: 'emblem',
      label: identity?.emblem?.label ?? '',
      hint: 'Its sign stands for the character, wherever there is no picture.',
      options: [{ id: '', label: 'The highest' }, ...emblems.map((id) => ({ id, label: id }))],
      initial: emblems.includes(emblem) ? emblem : '',
    },
    {
      kind: 'text',
      key: 'calling',
      label: identity?.calling.label ?? 'Known as',
      hint: callings[0] && 'Left blank, it follows the sheet.',
      optional: true,
      initial: calling,
      suggestions: callings,
      check: (text) => (text.length > LONGEST_CALLING ? `Keep it to ${LONGEST_CALLING} letters.` : undefined),
    },
  ];
}

export default function LookDialog(props: { onClose(): void }): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const group = createUniqueId();
  const form = createForm(() => fieldsFor(active));
  const [colour, setColour] = createSignal(active.sheet().look?.colour ?? '');
  const [portrait, setPortrait] = createSignal(active.sheet().portrait);
  const chosen = () => ({
    look: { colour: colour(), emblem: form.values().text('emblem'), calling: form.values().text('calling') },
    portrait: portrait(),
  });
  const preview = () => identityIn(library(), active.id, chosen()) as Identity;

  async function take(file: File): Promise<void> {
    notify(undefined);
    setPortrait(await scalePortrait(file));
  }

  async function save(): Promise<void> {
    await active.play(setLook, chosen());
    props.onClose();
  }

  return (
    // The keyboard would hide the colours, so no field takes the focus.
    <Dialog title="Colour and portrait" focus="none" onClose={props.onClose}>
      <Nameplate of={preview()} />
      <div class="actions">
        <FilePicker label="Choose a picture" accept="image/*" onPick={(file) => inBackground(take(file))} />
        <Show when={portrait()}>
          <Button onPress={() => setPortrait(undefined)}>Remove it</Button>
        </Show>
      </div>
      <fieldset class="choices swatches">
        <legend>Colour</legend>
        <For each={COLOURS}>
          {(each) => (
            <label class="chip" data-colour={each}>
              <input
                type="radio"
                name={group}
                aria-label={capitalised(each)}
                checked={each === preview().colour}
                onChange={() => setColour(each)}
              />
            </label>
          )}
        </For>
      </fieldset>
      <Form state={form} submit="Save" onSubmit={save} />
    </Dialog>
  );
}
