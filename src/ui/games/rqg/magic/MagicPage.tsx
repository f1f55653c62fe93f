import { createMemo, For, type JSX, Show } from 'solid-js';
import { counted } from '#engine/words.ts';
import { writeCult } from '#games/rqg/core/particular-commands.ts';
import type { Spell } from '#games/rqg/core/particulars.ts';
import { MAGIC_NAMES, nameSpell, RANK_NAMES } from '#games/rqg/core/particulars.ts';
import { poolName } from '#games/rqg/core/points.ts';
import { changeRecipe, writeSpell, writeStore } from '#games/rqg/magic/commands.ts';
import type { MagicSheet, MagicTable } from '#games/rqg/magic/define.ts';
import { type Recipe, SITUATIONS } from '#games/rqg/magic/recipes.ts';
import { knownAs, recipeFor, SPELLS } from '#games/rqg/magic/spells.ts';
import { restSixHours } from '#games/rqg/seasons/rest.ts';
import { addEffect } from '#machines/rqg/magic/own-effect.ts';
import { powGain } from '#machines/rqg/magic/pow-gain.ts';
import { worship } from '#machines/rqg/magic/worship.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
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

function KnownSpells(): JSX.Element {
  const active = useActiveCharacter<MagicSheet, MagicTable>();
  const spells = createMemo(() => active.sheet().spells);
  const book = createMemo(() => active.table().recipes);
  const known = createMemo(
    () => new Map([...spells().values()].map((spell) => [{ ...recipeFor({ recipes: book() }, spell) }, spell])),
  );
  const spellOf = (recipe: Recipe): Spell | undefined => known().get(recipe);
  // A Rune spell is not learnt by the point: it takes as many as its caster spends.
  const mostOf = (recipe: Recipe): number | undefined =>
    recipe.isVariable && recipe.cost?.of === 'magic' ? spellOf(recipe)?.points : undefined;
  const nameOf = (recipe: Recipe): string => nameSpell({ name: spellOf(recipe)?.name ?? '', points: mostOf(recipe) });
  const ofMagic = (magic: Spell['magic']): Recipe[] =>
    [...known().keys()]
      .filter((recipe) => spellOf(recipe)?.magic === magic)
      .sort((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'));
  return (
    <EditableSection
      title="Spells"
      filled={spells().size > 0}
      add={{ label: 'Add a spell', act: () => active.play(writeSpell, {}) }}
    >
      {(editing) => (
        <div class="known-spells stack" data-figure="Spells">
          <For each={Object.keys(MAGIC_NAMES) as Spell['magic'][]}>
            {(magic) => (
              <Show when={ofMagic(magic).length > 0}>
                <h3 class="category">{MAGIC_NAMES[magic]}</h3>
                <Recipes
                  recipes={ofMagic(magic)}
                  nameOf={nameOf}
                  mostOf={mostOf}
                  onEdit={editing() ? (recipe) => active.play(writeSpell, { name: spellOf(recipe)?.name }) : undefined}
                />
              </Show>
            )}
          </For>
        </div>
      )}
    </EditableSection>
  );
}

export function MagicPage(): JSX.Element {
  const active = useActiveCharacter<MagicSheet, MagicTable>();
  const others = (): Recipe[] => SPELLS.filter((recipe) => !knownAs(active.sheet(), recipe));
  const saved = (): Recipe[] => [...active.table().recipes.values()];
  return (
    <Panes>
      <Pane>
        <div class="casting play-only">
          <Pools />
        </div>
        <KnownSpells />
        <div class="casting stack play-only">
          <Effects />
          <details open={active.sheet().spells.size === 0}>
            <summary>Spells that you do not know</summary>
            <Recipes recipes={others()} />
          </details>
          <div class="actions">
            <Button onPress={() => active.play(restSixHours, {})}>Rest six hours</Button>
            <Show when={active.sheet().cults.size > 0}>
              <Button onPress={() => active.play(worship, {})}>Worship</Button>
            </Show>
            <Show when={active.sheet().isPowChecked}>
              <Button onPress={() => active.play(powGain, {})}>Roll POW gain</Button>
            </Show>
          </div>
        </div>
      </Pane>
      <Pane>
        <div class="casting stack play-only">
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
        </div>
        <Section
          title="Crystals and spirits"
          aside={<AddButton label="Add a crystal or bound spirit" onPress={() => active.play(writeStore, {})} />}
        >
          <ul class="rows">
            <For each={[...active.sheet().stores.values()]}>
              {({ name, kind, points }) => (
                <Entry
                  figure={poolName({ store: name })}
                  label={name}
                  detail={`${kind === 'crystal' ? 'Crystal' : 'Bound spirit'} · ${counted(points, 'magic point')}`}
                  onPress={() => active.play(writeStore, { name })}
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
      </Pane>
    </Panes>
  );
}
