import { For, type JSX } from 'solid-js';
import { say } from '#engine/message.ts';
import { capitalised, listed } from '#engine/words.ts';
import type { Note, Pact } from '#games/rqg/heroquest/events.ts';
import { PACTS } from '#games/rqg/heroquest/figures.ts';
import { SOUL_PACTS } from '#games/rqg/heroquest/pacts.ts';
import { addMark, liftMark } from '#games/rqg/heroquest/sheet-commands.ts';
import { namePact } from '#games/rqg/heroquest/wording.ts';
import { change } from '#machines/rqg/heroquest/change.ts';
import { courage } from '#machines/rqg/heroquest/courage.ts';
import { dispute } from '#machines/rqg/heroquest/dispute.ts';
import { pactBreaking } from '#machines/rqg/heroquest/pact-breaking.ts';
import { pactMaking } from '#machines/rqg/heroquest/pact-making.ts';
import { Section } from '#ui/kit/Section.tsx';
import { AddButton } from '../core/EditableSection.tsx';
import { type ActiveHero, useHero } from './active.ts';
import { type Deed, MoreRow } from './MoreRow.tsx';

const MOST_NAMED = 6;

const BREAKING = {
  word: 'No penalty, unless you go back there',
  power: 'The wronged party curses first',
  soul: 'Takes a WILL roll to want it, and another to do it',
};

function pactDeeds(active: ActiveHero, { id: pact, kind }: Pact): (Deed | false)[] {
  return [
    kind === 'soul' && {
      label: 'Settle a dispute',
      detail: 'WILL against WILL',
      act: () => active.play(dispute, { pact }),
    },
    { label: 'Break it', detail: BREAKING[kind], act: () => active.play(pactBreaking, { pact }) },
  ];
}

function describePact({ terms, share }: Pact): string {
  const shared = share && `${SOUL_PACTS[share.extent].label}, lending ${share.lends} WILL`;
  const lent = [...(share?.formulas ?? []), ...(share?.skills ?? []).map(({ name, rating }) => `${name} ${rating}%`)];
  const sharing = lent.length > MOST_NAMED ? `${lent.length} spells and skills` : listed(lent);
  return [shared, sharing && `Shares ${sharing}`, terms].filter(Boolean).join(' · ');
}

export function Pacts(): JSX.Element {
  const active = useHero();
  return (
    <Section title="Pacts" aside={<AddButton label="Make a pact" onPress={() => active.play(pactMaking, {})} />}>
      <ul class="rows">
        <For each={[...active.sheet().hero.pacts.values()]}>
          {(pact) => (
            <MoreRow name={namePact(pact)} deeds={pactDeeds(active, pact)}>
              <span class="grow" data-figure={PACTS.name}>
                {namePact(pact)} <small>{describePact(pact)}</small>
              </span>
            </MoreRow>
          )}
        </For>
      </ul>
      <p class="muted">Bonds of Word, Power or Soul with a god, a spirit or a companion.</p>
    </Section>
  );
}

function noteDeeds(active: ActiveHero, note: Note): (Deed | false)[] {
  const [{ id, kind }, text] = [note, say(note.text)];
  return [
    kind === 'obsession' && { label: 'Hold back from it', act: () => active.play(courage, { against: text }) },
    (kind === 'prize' || kind === 'formula') && {
      label: 'Use it',
      detail: 'A WILL roll',
      act: () => active.play(change, { purpose: text }),
    },
    {
      label: 'It is over',
      detail: 'Take it off the sheet',
      act: () => active.play(liftMark, { id }),
    },
  ];
}

export function Marks(): JSX.Element {
  const active = useHero();
  return (
    <Section title="Marks" aside={<AddButton label="Add a mark" onPress={() => active.play(addMark, {})} />}>
      <ul class="rows">
        <For each={[...active.sheet().hero.notes.values()]}>
          {(note) => (
            <MoreRow name={say(note.text)} deeds={noteDeeds(active, note)}>
              <span class="grow">
                {say(note.text)} <small>{capitalised(note.kind)}</small>
              </span>
            </MoreRow>
          )}
        </For>
      </ul>
      <p class="muted">Obsessions, formulas, prizes, losses, curses and lasting changes.</p>
    </Section>
  );
}
