import { For, type JSX, Show } from 'solid-js';
import { capitalised, counted } from '#engine/words.ts';
import { CHARACTERISTICS } from '#games/rqg/core/characteristics.ts';
import { MAGIC_NAMES, RANK_NAMES } from '#games/rqg/core/particulars.ts';
import type { Adventurer } from '#games/rqg/import/common/adventurer.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { CrossButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { abilityForm, characteristicForm, KINDS } from './corrections.ts';

interface Props {
  adventurer: Adventurer;
  totalOf(ability: string): number;
  onChange(change: Partial<Adventurer>): void;
}

interface ListProps<Entry> {
  title: string;
  entries: readonly Entry[];
  detail(entry: Entry): string;
  onChange(entries: Entry[]): void;
}

function Removable<Entry extends { name: string }>(props: ListProps<Entry>): JSX.Element {
  return (
    <Show when={props.entries.length > 0}>
      <Section title={props.title}>
        <ul class="rows">
          <For each={props.entries}>
            {(entry) => (
              <li class="row">
                <span class="grow">
                  {entry.name} <small>{props.detail(entry)}</small>
                </span>
                <CrossButton
                  label={`Leave out ${entry.name}`}
                  onPress={() => props.onChange(props.entries.filter((each) => each !== entry))}
                />
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}

/** All that was read, each piece one tap from being put right. */
export function Findings(props: Props): JSX.Element {
  return (
    <>
      <Section title="Characteristics" aside={<small>Tap anything to correct it</small>}>
        <ul class="tiles small">
          <For each={CHARACTERISTICS}>
            {(name) => (
              <li>
                <Button
                  kind="bare"
                  class="tile"
                  onPress={() => ask(characteristicForm(props.adventurer, name, props.onChange))}
                >
                  <small>{name}</small>{' '}
                  <span class="rating">{(props.adventurer.characteristics[name] ?? '?') || '—'}</span>
                </Button>
              </li>
            )}
          </For>
        </ul>
      </Section>
      <For each={['rune', 'passion', 'skill'] as const}>
        {(kind) => (
          <Section
            title={`${capitalised(KINDS[kind])}s`}
            aside={
              <Button kind="quiet" onPress={() => ask(abilityForm(props.adventurer, kind, props.onChange))}>
                Add a {KINDS[kind]}
              </Button>
            }
          >
            <ul class="rows">
              <For each={props.adventurer.abilities.filter((ability) => ability.kind === kind)}>
                {(ability) => (
                  <li>
                    <Button
                      kind="bare"
                      class="row"
                      onPress={() =>
                        ask(abilityForm(props.adventurer, kind, props.onChange, ability, props.totalOf(ability.name)))
                      }
                    >
                      <span class="grow">{ability.name}</span>{' '}
                      <span class="rating">{props.totalOf(ability.name)}%</span>
                    </Button>
                  </li>
                )}
              </For>
            </ul>
          </Section>
        )}
      </For>
      <Removable
        title="Cults"
        entries={props.adventurer.cults}
        detail={({ rank, runePoints }) => `${RANK_NAMES[rank]}, ${counted(runePoints, 'Rune point')}`}
        onChange={(cults) => props.onChange({ cults })}
      />
      <Removable
        title="Weapons"
        entries={props.adventurer.weapons}
        detail={({ damage, addsBonus, halved }) =>
          addsBonus ? `${damage} and ${halved ? 'half ' : ''}the damage bonus` : damage
        }
        onChange={(weapons) => props.onChange({ weapons })}
      />
      <Removable
        title="Spells"
        entries={props.adventurer.spells}
        detail={({ magic, points }) => MAGIC_NAMES[magic] + (points ? `, ${counted(points, 'point')}` : '')}
        onChange={(spells) => props.onChange({ spells })}
      />
      <Show when={props.adventurer.notes}>
        <Section title="Notes">
          <p class="panel imported-notes">{props.adventurer.notes}</p>
        </Section>
      </Show>
    </>
  );
}
