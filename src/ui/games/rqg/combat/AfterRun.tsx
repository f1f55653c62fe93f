import { createMemo, For, type JSX, onMount, Show } from 'solid-js';
import { evolved } from '#engine/world.ts';
import type { CombatSheet } from '#games/rqg/combat/state.ts';
import { blowUpshot } from '#games/rqg/combat/upshots.ts';
import type { Entry } from '#log/thread.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { defending } from '#machines/rqg/combat/defending.ts';
import { fumbling } from '#machines/rqg/combat/fumbling.ts';
import { askingsIn } from '#play/askings.ts';
import type { OpenThreads } from '#play/open-threads.ts';
import type { Run } from '#play/run.ts';
import { type Passage, sayUpshot, sentencesOf } from '#play/story.ts';
import { PassageView } from '#ui/card/PassageView.tsx';
import { FromOtherPhones } from '#ui/due/FromOtherPhones.tsx';
import { As } from '#ui/kit/As.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { notify } from '#ui/kit/notices.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { useCombat } from './active.ts';

/** The commit in which the blow fell that a run defended against: the attack's own, or the answer to its request. */
function blowAfter(library: OpenThreads, { ticket: { owner, input } }: Run): Entry | undefined {
  const [run = ''] = (input as { ask?: string }).ask?.split(' ') ?? [];
  const thread = library.character(owner);
  const claims = (library.tableOf(owner).runs.get(run) ?? []).flatMap(askingsIn).map(({ claim }) => claim);
  return thread.entries.findLast(
    (entry) =>
      (entry.commit.run === run || entry.commit.claims?.some((claim) => claims.includes(claim))) &&
      !thread.struck(entry) &&
      entry.events.some(({ type }) => type === 'combat.struck' || type === 'combat.parried'),
  );
}

function Blow(props: { entry: Entry }): JSX.Element {
  const active = useCombat();
  const { library } = useSkein();
  const passage = createMemo((): Passage => {
    const before = library().character(active.id).stateBefore(props.entry) as CombatSheet;
    const sheet = evolved(active.world(), before, props.entry.events);
    const events = props.entry.events.filter(({ type }) => type !== 'character.request-taken');
    const upshot = sayUpshot(blowUpshot({ sheet, table: active.table() }, sheet.name, events), sheet.role, true);
    return { commit: props.entry.commit, upshot, sentences: sentencesOf(library(), props.entry) };
  });
  // The notice of what arrived would say the same, on top of it.
  function reveal(blow: HTMLElement): void {
    notify(undefined);
    blow.scrollIntoView({ block: 'nearest' });
  }
  return (
    <div role="status" ref={(blow) => onMount(() => requestAnimationFrame(() => reveal(blow)))}>
      <PassageView passage={passage()} isNewest />
    </div>
  );
}

/** What follows an attack or a defence, while its card is open: the blow from another phone, and any fumble. */
export function AfterRun(props: { run: Run }): JSX.Element {
  const active = useCombat();
  const { library } = useSkein();
  const isDefence = (): boolean => props.run.ticket.procedure === defending;
  const fumblers = (): string[] =>
    isDefence() || props.run.ticket.procedure === attack
      ? [active.id, ...active.world().others.keys()].filter((id) =>
          (library().character(id).state as CombatSheet).fumbles.has(props.run.ticket.id),
        )
      : [];
  return (
    <>
      <Show when={isDefence()}>
        <Show when={blowAfter(library(), props.run)}>{(entry) => <Blow entry={entry()} />}</Show>
        <ul class="stack">
          <FromOtherPhones />
        </ul>
      </Show>
      <For each={fumblers()}>
        {(id) => (
          <As id={id}>
            <WhatGoesWrong fumble={props.run.ticket.id} />
          </As>
        )}
      </For>
    </>
  );
}

function WhatGoesWrong(props: { fumble: string }): JSX.Element {
  const active = useCombat();
  return (
    <Button onPress={() => active.play(fumbling, { fumble: props.fumble })}>
      What goes wrong for {active.sheet().name}?
    </Button>
  );
}
