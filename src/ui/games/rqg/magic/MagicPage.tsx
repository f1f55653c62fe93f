import { For, type JSX, Show } from 'solid-js';
import { counted } from '#engine/words.ts';
import { writeCult } from '#games/rqg/core/particular-commands.ts';
import { MAGIC_NAMES, nameSpell, RANK_NAMES } from '#games/rqg/core/particulars.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { changeRecipe, writeSpell } from '#games/rqg/magic/commands.ts';
import type { MagicTable } from '#games/rqg/magic/define.ts';
import { knownAs, type Recipe, SITUATIONS, SPELLS } from '#games/rqg/magic/recipes.ts';
import { addEffect } from '#machines/rqg/magic/own-effect.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { AddButton, EditableSection } from '../core/EditableSection.tsx';
import { Effects } from '../core/Effects.tsx';
import { Pools } from '../core/Pools.tsx';
import { Recipes } from './Recipes.tsx';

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
  const active = useActiveCharacter<RqgSheet, MagicTable>();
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
          add={{ label: 'Add an effect', act: () => active.play(addEffect, {}) }}
        >
          {(editing) => (
            <Show when={saved().length > 0} fallback={<p class="muted">Any other spell, item or circumstance.</p>}>
              <Recipes
                recipes={saved()}
                onEdit={editing() ? ({ name }) => active.play(changeRecipe, { name }) : undefined}
              />
            </Show>
          )}
        </EditableSection>
        <Effects />
      </div>
      <Section
        title="Known spells"
        aside={<AddButton label="Add a spell" onPress={() => active.play(writeSpell, {})} />}
      >
        <ul class="rows">
          <For each={[...active.sheet().spells.values()]}>
            {(spell) => (
              <Entry
                figure="Spells"
                label={nameSpell(spell)}
                detail={MAGIC_NAMES[spell.magic]}
                onPress={() => active.play(writeSpell, { name: spell.name })}
              />
            )}
          </For>
        </ul>
      </Section>
      <Section title="Cults" aside={<AddButton label="Add a cult" onPress={() => active.play(writeCult, {})} />}>
        <ul class="rows">
          <For each={[...active.sheet().cults.values()]}>
            {(cult) => (
              <Entry
                figure="Cults"
                label={cult.name}
                detail={`${RANK_NAMES[cult.rank]} · ${counted(cult.runePoints, 'Rune point')}`}
                onPress={() => active.play(writeCult, { name: cult.name })}
              />
            )}
          </For>
        </ul>
      </Section>
    </>
  );
}
