import { createMemo, For, type JSX, Show } from 'solid-js';
import { PlayError } from '#engine/errors.ts';
import { say } from '#engine/message.ts';
import { type Ask, PEOPLE } from '#engine/shared-table.ts';
import { listed } from '#engine/words.ts';
import { answerRequest, skipCall } from '#games/common/remote-commands.ts';
import { askedFor, errandsIn, foretell, type Incoming } from '#games/common/requests.ts';
import { nameRun, sentencesOf } from '#play/story.ts';
import { goingWith, letStand, type TakeBack, takeBack } from '#play/take-backs.ts';
import { latestVerdicts } from '#play/verdicts.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { notify } from '#ui/kit/notices.ts';
import { useSkein } from '#ui/kit/skein.ts';

function TakeBackCard(props: { owed: TakeBack }): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  function detail(): string {
    const told = props.owed.steps.flatMap((entry) => sentencesOf(library(), entry));
    const later = listed(goingWith(library(), props.owed).map((entry) => nameRun(library(), entry, active.id)));
    return [...told, later && `Later play rests on it, and goes too: ${later}.`].join(' ');
  }
  async function accept(): Promise<void> {
    await takeBack(library(), props.owed);
    notify({ text: 'Taken back.' });
  }
  return (
    <DueCard title={`${say(props.owed.from ?? PEOPLE.unknown)} took this back`} detail={detail()}>
      <Button onPress={() => letStand(library(), props.owed)}>Let it stand</Button>
      <Button kind="primary" onPress={accept}>
        Take it back
      </Button>
    </DueCard>
  );
}

function AskCard(props: { ask: Ask }): JSX.Element {
  const active = useActiveCharacter();
  function roll(): Promise<void> {
    const asked = askedFor(active.game, props.ask);
    if (!asked) throw new PlayError('This version of Skein does not have that roll.');
    return active.play(asked.procedure, asked.input);
  }
  const waiting = (): string => `${say(props.ask.from ?? PEOPLE.unknown)} is waiting for your roll.`;
  return (
    <DueCard
      title={props.ask.title}
      detail={props.ask.isAwaited ? waiting() : (props.ask.reason ?? 'This roll has been called for.')}
      urgent={props.ask.isAwaited}
    >
      <Show when={!props.ask.isAwaited}>
        <Button onPress={() => active.play(skipCall, { id: props.ask.id })}>Skip</Button>
      </Show>
      <Button kind="primary" onPress={roll}>
        Roll it
      </Button>
    </DueCard>
  );
}

function RequestCard(props: { request: Incoming }): JSX.Element {
  const active = useActiveCharacter();
  const asking = () => errandsIn(active.game, props.request)[0]?.errand.asking;
  const from = (): string => say(props.request.from ?? PEOPLE.unknown);
  const changes = (): string => foretell(active.world(), props.request).join(' ');
  async function answer(applied: boolean): Promise<void> {
    const isOnlyAnAnswer = applied && props.request.ask !== undefined && changes() === '';
    await active.play(answerRequest, { id: props.request.id, applied });
    if (isOnlyAnAnswer) notify({ text: 'Your answer goes to their phone.' });
  }
  function detail(): string {
    const help = asking()?.help;
    const told = help ? `${help}${changes() && ` Your story would read: “${changes()}”`}` : changes();
    return `${props.request.ask ? `${from()} is waiting. ` : ''}${told || 'It changes nothing for you.'}`;
  }
  return (
    <DueCard
      title={asking()?.title ?? (props.request.from ? `From ${from()}` : 'From another phone')}
      detail={detail()}
      urgent={props.request.ask !== undefined}
    >
      <Button onPress={() => answer(false)}>Decline</Button>
      <Button kind="primary" onPress={() => answer(true)}>
        {asking()?.accept ?? 'Apply'}
      </Button>
    </DueCard>
  );
}

/** What other phones have taken back, asked of this character or sent it. */
export function FromOtherPhones(): JSX.Element {
  const { inbox } = useActiveCharacter();
  return (
    <>
      <For each={inbox().takeBacks}>{(owed) => <TakeBackCard owed={owed} />}</For>
      <For each={inbox().asks}>{(ask) => <AskCard ask={ask} />}</For>
      <For each={inbox().requests}>{(request) => <RequestCard request={request} />}</For>
    </>
  );
}

/** How this scene's latest roll against the character came out, for it is settled on another phone. */
export function Outcome(): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const verdict = createMemo(() =>
    latestVerdicts(library().tableOf(active.id)).find(
      ({ scene, concerns }) => scene === active.table().scene && concerns?.includes(active.id),
    ),
  );
  return <Show when={verdict()}>{(shown) => <p class="note play-only">{active.game.table.tell(shown())}</p>}</Show>;
}
