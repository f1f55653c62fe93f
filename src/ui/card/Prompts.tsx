import { createMemo, createSignal, type JSX, Match, Show, Switch } from 'solid-js';
import { fill, type Typed } from '#engine/fill.ts';
import { BACK, isPage, type Prompt } from '#engine/prompt.ts';
import type { Answer } from '#engine/step.ts';
import { whyUnanswered } from '#play/askings.ts';
import type { Run } from '#play/run.ts';
import { stepOf } from '#play/step.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Choices } from '#ui/kit/Choices.tsx';
import { dropDrafts } from '#ui/kit/drafts.ts';
import { Adjust, FieldList } from '#ui/kit/FieldList.tsx';
import { createForm } from '#ui/kit/form-state.ts';
import { notify } from '#ui/kit/notices.ts';
import { hasAppDice } from '#ui/kit/roll-through.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { reportRun } from '#ui/kit/undoing.ts';
import { AidView, createAid } from './Aid.tsx';
import { ChoiceList } from './ChoiceList.tsx';
import { PageView } from './PageView.tsx';
import { RollView } from './RollView.tsx';
import { Ruling } from './Ruling.tsx';
import { revealWarnings } from './reveal-warnings.ts';

export type Send = (answer: Omit<Answer, 'prompt' | 'values'>, rollOn?: boolean) => Promise<void>;

/** What was keyed on this page, if it was turned back unsaved because the rules refused it. */
function leftUnsaved({ prompts: [prompt], steps }: Run): Typed | undefined {
  if (prompt?.kind !== 'choice' || !prompt.page) return undefined;
  const last = steps.map((entry) => stepOf(entry)?.answer).findLast((answer) => answer?.prompt === prompt.id);
  if (last?.choice !== BACK) return undefined;
  return prompt.page.preview(fill(prompt.fields, last.values).values).refused ? last.values : undefined;
}

/** What a run is waiting for. Where it offers several prompts, the player takes them in any order. */
export function Prompts(props: { run: Run; isAid?: boolean }): JSX.Element {
  const { library, runner } = useSkein();
  const { show } = useActiveCharacter();
  // An answer that was undone comes back with its form as it was filled in.
  const lastTried = library()
    .thread(props.run.ticket.owner)
    .runs.get(props.run.ticket.id)
    ?.findLast(({ commit }) => commit.after === props.run.steps.at(-1)?.commit.id);
  const undone = lastTried && stepOf(lastTried)?.answer;
  const [picked, pick] = createSignal(undone?.prompt);
  const prompt = createMemo(() => props.run.prompts.find(({ id }) => id === picked()) ?? props.run.prompts[0]);
  // A run with no step yet cannot be parked, so there is nothing to come back to, unless it is begun again at a page.
  const last = props.run.steps.at(-1)?.commit;
  const place = last?.id ?? (props.run.prompts.some(isPage) ? props.run.ticket.procedure?.id : undefined);
  const draftKey = place && `${props.run.ticket.owner} ${place}`;
  const form = createForm(() => prompt()?.fields, draftKey, undone?.values ?? leftUnsaved(props.run));
  const ofKind = <Kind extends Prompt['kind']>(kind: Kind) =>
    prompt()?.kind === kind ? (prompt() as Extract<Prompt, { kind: Kind }>) : undefined;

  revealWarnings();
  const aid = createAid(props.run.ticket.owner);
  // The form outlives the aid, so the roll comes back as it was set.
  const aiding = createMemo(() => aid.run()?.status === 'waiting' && `after ${aid.run()?.steps.at(-1)?.commit.id}`);
  const page = () => (ofKind('choice')?.page ? ofKind('choice') : undefined);

  const hindrance = (): string | undefined => {
    const asked = prompt()?.remote?.character;
    return asked && whyUnanswered(library(), props.run.ticket.owner, asked);
  };
  // A form on show would look like this player's move.
  const [answeredHere, answerHere] = createSignal<string>();
  const isWaiting = (): boolean => Boolean(prompt()?.remote) && !hindrance() && answeredHere() !== prompt()?.id;

  const send: Send = async (given, rollOn) => {
    if (!(ofKind('roll') && given.choice) && !form.check()) return;
    const answer = { ...given, prompt: prompt()?.id ?? '', values: form.values().all };
    const also = ofKind('choice')?.choices.find(({ id }) => id === given.choice)?.also;
    notify(undefined);
    const run = await (rollOn ? runner.rollOn(props.run, answer) : runner.answer(props.run, answer));
    if (draftKey) dropDrafts(draftKey);
    const [next] = run.prompts;
    if (also === 'rolls' && next?.kind === 'roll' && hasAppDice()) await runner.answer(run, { prompt: next.id });
    if (also === 'closes' && run.status === 'done') {
      show(undefined);
      reportRun(library(), run.ticket.owner, run.ticket.id, 'answer');
    }
  };

  const questions = (): JSX.Element => (
    <>
      <Show
        when={props.run.prompts.length > 1}
        fallback={!page() && prompt()?.title !== props.run.title && <h3>{prompt()?.title}</h3>}
      >
        <Choices
          label={props.run.prompts.some(isPage) ? 'Type or roll' : 'Choose one'}
          options={props.run.prompts.map((each) => ({ id: each.id, label: isPage(each) ? 'Type them' : each.title }))}
          picked={[prompt()?.id ?? '']}
          onPick={pick}
        />
      </Show>
      <Show when={isWaiting()} fallback={answering()}>
        <p class="note">Waiting for their answer, which has been asked for on their phone.</p>
        <div class="card-foot actions">
          <Button onPress={() => answerHere(prompt()?.id)}>Answer for them here</Button>
        </div>
      </Show>
    </>
  );

  const answering = (): JSX.Element => (
    <>
      <Show when={!page() && prompt()?.help}>
        <p class="muted">{prompt()?.help}</p>
      </Show>
      <Show when={hindrance()}>
        <p class="note">{hindrance()} Enter their answer here, or go on without it.</p>
      </Show>
      <Show when={!page() && !ofKind('roll')?.leadsWithOdds}>
        <FieldList state={form} />
      </Show>
      <Show when={prompt()?.id} keyed>
        {(_id) => (
          <Switch>
            <Match when={ofKind('roll')}>
              {(roll) => (
                <RollView
                  prompt={roll()}
                  form={form}
                  send={send}
                  draftKey={draftKey}
                  onAid={props.isAid ? undefined : aid.begin}
                />
              )}
            </Match>
            <Match when={page()}>
              {(each) => <PageView run={props.run} prompt={each()} form={form} send={send} />}
            </Match>
            <Match when={ofKind('choice')}>
              {(choice) => (
                <>
                  <Adjust states={[form]} />
                  <Ruling text={choice().ruling} />
                  <ChoiceList choices={choice().choices} send={send} />
                </>
              )}
            </Match>
            <Match when={ofKind('form')}>
              {(entry) => (
                <>
                  <Adjust states={[form]} />
                  <Ruling text={entry().ruling} />
                  <div class="card-foot actions">
                    <Button kind="primary" onPress={() => send({})}>
                      {entry().submit}
                    </Button>
                  </div>
                </>
              )}
            </Match>
          </Switch>
        )}
      </Show>
    </>
  );

  return (
    <>
      <Show when={aid.run()}>
        {(run) => (
          <AidView aid={aid} run={run()} helped={prompt()?.title ?? ''}>
            <Show when={aiding()} keyed>
              {(_step) => <Prompts run={run()} isAid />}
            </Show>
          </AidView>
        )}
      </Show>
      <Show when={!aiding()}>{questions()}</Show>
    </>
  );
}
