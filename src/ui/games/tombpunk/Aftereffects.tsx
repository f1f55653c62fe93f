import { createMemo, For, type JSX, Show } from 'solid-js';
import { signed } from '#dice/working.ts';
import type { Procedure } from '#engine/procedure.ts';
import { writeScore } from '#games/tombpunk/commands.ts';
import { type Standing, standingOn } from '#games/tombpunk/due.ts';
import type { ById } from '#games/tombpunk/narrator-commands.ts';
import { endAftereffect, isNarrators, takeAction } from '#games/tombpunk/narrator-commands.ts';
import type { Score } from '#games/tombpunk/scores.ts';
import { SCORES } from '#games/tombpunk/scores.ts';
import type { Aftereffect } from '#games/tombpunk/state.ts';
import { acid } from '#machines/tombpunk/acid.ts';
import { goberries } from '#machines/tombpunk/goberries.ts';
import { talons } from '#machines/tombpunk/talons.ts';
import { Due } from '#ui/due/Due.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { useTombpunk } from './active.ts';

/** What moves an aftereffect on, once it is due. */
const NEXT: Partial<Record<Aftereffect['kind'], readonly [label: string, procedure: Procedure<ById>]>> = {
  acid: ['Roll the burn', acid],
  talons: ['Did they kill?', talons],
  goberries: ['Roll the theft', goberries],
  'slowed-time': ['Take an action', takeAction],
  'free-action': ['Take an action', takeAction],
  omen: ['Settle it', endAftereffect],
  treasure: ['Settle it', endAftereffect],
};

function endingOf({ kind, who }: Aftereffect): string {
  if (kind === 'acid' && who) return 'They are dead';
  return kind === 'talons' ? 'Give up the hand' : 'End it';
}

function Card(props: { standing: Standing }): JSX.Element {
  const active = useTombpunk();
  return (
    <DueCard
      title={[props.standing.effect.who, props.standing.title].filter(Boolean).join(': ')}
      detail={props.standing.detail}
      urgent={props.standing.isDue}
    >
      <Show when={!isNarrators(props.standing.effect)}>
        <Button kind="quiet" onPress={() => active.play(endAftereffect, { id: props.standing.effect.id })}>
          {endingOf(props.standing.effect)}
        </Button>
      </Show>
      <Show when={props.standing.isDue && NEXT[props.standing.effect.kind]} keyed>
        {([label, procedure]) => (
          <Button kind="primary" onPress={() => active.play(procedure, { id: props.standing.effect.id })}>
            {label}
          </Button>
        )}
      </Show>
    </DueCard>
  );
}

export function Aftereffects(): JSX.Element {
  const active = useTombpunk();
  const standing = createMemo(() =>
    standingOn(active.sheet(), active.table()).sort((a, b) => Number(b.isDue) - Number(a.isDue)),
  );
  const pending = (): Score[] => SCORES.filter((score) => active.sheet().pending[score]);
  return (
    <Due count={standing().length + pending().length}>
      <For each={pending()}>
        {(score) => (
          <DueCard
            title={`${score} ${signed(active.sheet().pending[score] ?? 0)} is waiting`}
            detail={`Write in your ${score}, and Skein applies this to it.`}
            urgent
          >
            <Button kind="primary" onPress={() => active.play(writeScore, { score })}>
              Write it in
            </Button>
          </DueCard>
        )}
      </For>
      <For each={standing()}>{(each) => <Card standing={each} />}</For>
    </Due>
  );
}
