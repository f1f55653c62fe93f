import { For, type JSX, Show } from 'solid-js';
import { counted } from '#engine/words.ts';
import { MAGIC_NAMES, nameSpell, RANK_NAMES } from '#games/rqg/core/particulars.ts';
import { knownAs, type Recipe, SITUATIONS, SPELLS } from '#games/rqg/magic/recipes.ts';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { AddButton, EditableSection } from './EditableSection.tsx';
import { Effects } from './Effects.tsx';
import { editEffect } from './effect-form.ts';
import { Pools } from './Pools.tsx';
import { editCult, editSpell } from './particular-forms.ts';
import { Recipes } from './Recipes.tsx';
import { useRqg } from './seat.ts';

function Entry(props: { figure: string; label: string; detail: string; onPress(): unknown }): JSX.Element {
  return (
    <li class="row">
      <span class="grow" data-figure={props.figure}>
        {props.label} <small>{props.detail}</small>
      </span>
      <EditButton label={`Edit ${props.label}`} onPress={props.onPress} />
    </li>
  );
}

export function MagicPage(): JSX.Element {
  const active = useRqg();
  const known = (): Recipe[] => SPELLS.filter((recipe) => knownAs(active.sheet(), recipe));
  const others = (): Recipe[] => SPELLS.filter((recipe) => !knownAs(active.sheet(), recipe));
  const saved = (): Recipe[] => [...active.table().recipes.values()];
  return (
    <>
      <div class="casting stack play-only">
        <Pools />
        <Section title="Cast">
          <Recipes recipes={[...known(), ...others()]} />
        </Section>
        <Section title="Situations">
          <Recipes recipes={SITUATIONS} />
        </Section>
        <EditableSection
          title="Your table’s effects"
          filled={saved().length > 0}
          add={{ label: 'Add an effect', act: () => editEffect(active) }}
        >
          {(editing) => (
            <Show when={saved().length > 0} fallback={<p class="muted">Any other spell, item or circumstance.</p>}>
              <Recipes recipes={saved()} onEdit={editing() ? (recipe) => editEffect(active, recipe) : undefined} />
            </Show>
          )}
        </EditableSection>
        <Effects />
      </div>
      <Section title="Known spells" aside={<AddButton label="Add a spell" onPress={() => editSpell(active)} />}>
        <ul class="rows">
          <For each={[...active.sheet().spells.values()]}>
            {(spell) => (
              <Entry
                figure="Spells"
                label={nameSpell(spell)}
                detail={MAGIC_NAMES[spell.magic]}
                onPress={() => editSpell(active, spell)}
              />
            )}
          </For>
        </ul>
      </Section>
      <Section title="Cults" aside={<AddButton label="Add a cult" onPress={() => editCult(active)} />}>
        <ul class="rows">
          <For each={[...active.sheet().cults.values()]}>
            {(cult) => (
              <Entry
                figure="Cults"
                label={cult.name}
                detail={`${RANK_NAMES[cult.rank]} · ${counted(cult.runePoints, 'Rune point')}`}
                onPress={() => editCult(active, cult)}
              />
            )}
          </For>
        </ul>
      </Section>
    </>
  );
}
