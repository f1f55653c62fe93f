import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { aliasOf } from '#engine/companions.ts';
import type { FightNotice } from '#engine/rounds.ts';
import type { Battlefield } from '#games/rqg/combat/define.ts';
import type { MeleeEvent } from '#games/rqg/combat/fight.ts';
import { orderOf } from '#games/rqg/combat/order.ts';
import { fightAt, loadFight, threadOf } from '#replay/fights.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { useCombat } from './active.ts';
import { storyOf } from './deeds.ts';
import { FighterRow } from './FighterRow.tsx';
import { Story } from './Story.tsx';

function FightReplay(props: { notice: FightNotice; onClose(): void }): JSX.Element {
  const active = useCombat();
  const { library } = useSkein();
  const [round, setRound] = createSignal(1);
  const thread = () => threadOf(library(), active.sheet().table, props.notice);
  function rounds(): number {
    const { fights, round: now } = active.table();
    const next = fights[fights.findIndex(({ key }) => key === props.notice.key) + 1];
    return Math.max(1, (next?.firstRound ?? now) - props.notice.firstRound + 1);
  }
  const field = createMemo(() => {
    const ends = (event: MeleeEvent): boolean => event.type === 'melee.round-ended' && event.round === round();
    return fightAt(library(), active.sheet().table, props.notice, round(), (event) =>
      ends(event as MeleeEvent),
    ) as Battlefield;
  });
  const nameOf = (id: string): string => library().characters.get(id)?.state.name ?? aliasOf(field(), id);

  return (
    <Dialog title={props.notice.name} onClose={props.onClose}>
      <div class="round-picker">
        <Button kind="icon" aria-label="Round before" disabled={round() <= 1} onPress={() => setRound(round() - 1)}>
          <ChevronLeft />
        </Button>
        <h3 class="grow" aria-live="polite">
          Round {round()} of {rounds()}
        </h3>
        <Button
          kind="icon"
          aria-label="Round after"
          disabled={round() >= rounds()}
          onPress={() => setRound(round() + 1)}
        >
          <ChevronRight />
        </Button>
      </div>
      <div class="fight-story">
        <Story deeds={storyOf(library(), thread(), round(), nameOf)} fallback={<p class="muted">Nobody attacked.</p>} />
      </div>
      <ul class="rows" aria-label="At the end of the round">
        <Index each={orderOf(field())}>{(fighter) => <FighterRow fighter={fighter()} table={field().table} />}</Index>
      </ul>
    </Dialog>
  );
}

export function PastFights(): JSX.Element {
  const active = useCombat();
  const { library } = useSkein();
  const [shown, show] = createSignal<FightNotice>();
  const fights = (): FightNotice[] =>
    active
      .table()
      .fights.filter((notice) => threadOf(library(), active.sheet().table, notice))
      .reverse();
  async function open(notice: FightNotice): Promise<void> {
    await loadFight(library(), active.sheet().table, notice);
    show(notice);
  }
  return (
    <Show when={fights().length > 0}>
      <details>
        <summary>Replay a fight</summary>
        <ul class="rows">
          <For each={fights()}>
            {(notice) => (
              <ActionRow
                label={notice.name}
                detail={active.game.calendar.format(notice.day)}
                onPress={() => open(notice)}
              />
            )}
          </For>
        </ul>
      </details>
      <Show when={shown()} keyed>
        {(notice) => <FightReplay notice={notice} onClose={() => show(undefined)} />}
      </Show>
    </Show>
  );
}
