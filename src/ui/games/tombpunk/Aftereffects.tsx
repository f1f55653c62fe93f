import { createMemo, For, type JSX, Show } from 'solid-js';
import { signed } from '#dice/working.ts';
import { cutShort, end, takeAction } from '#games/tombpunk/changes.ts';
import { type Standing, standingOn } from '#games/tombpunk/due.ts';
import type { Score } from '#games/tombpunk/scores.ts';
import { SCORES } from '#games/tombpunk/scores.ts';
import { acid } from '#machines/tombpunk/acid.ts';
import { goberries } from '#machines/tombpunk/goberries.ts';
import { talons } from '#machines/tombpunk/talons.ts';
import { Due, DueCard } from '#ui/due/Due.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { writeIn } from './Scores.tsx';
import { type ActiveTombpunk, useTombpunk } from './seat.ts';

interface Action {
  readonly label: string;
  act(): unknown;
}

function askNarrator(active: ActiveTombpunk, { effect, title, detail }: Standing): void {
  ask({
    title,
    help: detail,
    fields: [{ kind: 'text', key: 'text', label: 'What came of it', long: true, optional: true }],
    submit: 'It is settled',
    onSubmit: (values) => active.edit(title, [end(effect.id, values.text('text') || 'The Narrator settled it.')]),
  });
}

/** What moves an aftereffect on, once it is due. */
function settlingOf(active: ActiveTombpunk, standing: Standing): Action | undefined {
  const { effect } = standing;
  const { id } = effect;
  switch (effect.kind) {
    case 'acid':
      return { label: 'Roll the burn', act: () => active.play(acid, { id }) };
    case 'talons':
      return { label: 'Did they kill?', act: () => active.play(talons, { id }) };
    case 'goberries':
      return { label: 'Roll the theft', act: () => active.play(goberries, { id }) };
    case 'slowed-time':
    case 'free-action':
      return { label: 'Take an action', act: () => active.edit('Extra action', takeAction(effect)) };
    case 'omen':
    case 'treasure':
      return { label: 'Settle it', act: () => askNarrator(active, standing) };
    case 'lost-turn':
    case 'flames':
      return undefined;
  }
}

/** How the Narrator can cut an aftereffect short. */
function endingOf(active: ActiveTombpunk, { effect, title }: Standing): Action | undefined {
  const { kind, who } = effect;
  const ending = (label: string, how: string): Action => ({
    label,
    act: () => active.edit(title, cutShort(effect, how)),
  });
  if (kind === 'omen' || kind === 'treasure') return undefined;
  if (kind === 'acid' && who) return ending('They are dead', `${who} died of the acid.`);
  return ending(kind === 'talons' ? 'Give up the hand' : 'End it', 'The Narrator ended it.');
}

function Card(props: { standing: Standing }): JSX.Element {
  const active = useTombpunk();
  return (
    <DueCard
      title={[props.standing.effect.who, props.standing.title].filter(Boolean).join(': ')}
      detail={props.standing.detail}
      urgent={props.standing.isDue}
    >
      <Show when={endingOf(active, props.standing)}>
        {(ending) => (
          <Button kind="quiet" onPress={() => ending().act()}>
            {ending().label}
          </Button>
        )}
      </Show>
      <Show when={props.standing.isDue && settlingOf(active, props.standing)}>
        {(settling) => (
          <Button kind="primary" onPress={() => settling().act()}>
            {settling().label}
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
            detail={`It needs ${score} on the sheet.`}
            urgent
          >
            <Button kind="primary" onPress={() => writeIn(active, score)}>
              Write it in
            </Button>
          </DueCard>
        )}
      </For>
      <For each={standing()}>{(each) => <Card standing={each} />}</For>
    </Due>
  );
}
