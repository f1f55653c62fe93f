import { For, Index, type JSX, Match, Show, Switch } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { nameFace } from '#dice/dice.ts';
import { nameHandful, totalOf } from '#dice/notation.ts';
import type { Step } from '#engine/step.ts';
import { beyond, describeOverrides, type Passage } from '#play/story.ts';
import { useGamemaster } from '#ui/kit/gamemaster.ts';
import { WorkingView } from '#ui/kit/WorkingView.tsx';
import './passage.css';

function describeThrow({ answer, shown }: Step): string {
  if (!answer?.faces || !shown?.dice) return '';
  const chance = answer.override?.chance ?? shown.working?.result;
  const handful = { ...shown, dice: shown.dice };
  const isSum = (answer.faces.length > 1 && !shown.apart) || shown.plus || shown.minus;
  const total = isSum ? ` = ${totalOf(handful, answer.faces)}`.replace('-', '−') : '';
  // A unit may say how the number was met, as "45 to beat" does.
  const met = `${shown.unit?.startsWith(' to ') ? ',' : ' against'} ${chance}${shown.unit ?? '%'}`;
  return `${answer.real ? 'Real ' : ''}${nameHandful(handful)}${total}${chance === undefined ? '' : met}`;
}

/** In characters. A longer result, such as a row of a table, is set smaller. */
const LONGEST_WORD = 12;

/** What several dice come to, where that is all the result there is. */
function bareTotal({ answer, shown }: Step): string | undefined {
  if (!answer?.faces || !shown?.dice || shown.result || shown.apart) return undefined;
  const total = answer.override?.total ?? totalOf({ ...shown, dice: shown.dice }, answer.faces);
  return answer.faces.length > 1 || total !== answer.faces[0] ? String(total).replace('-', '−') : undefined;
}

interface Props {
  passage: Passage;
  /** Shows its arithmetic too. */
  working?: boolean;
  /** It is the newest roll on the play card. */
  isNewest?: boolean;
}

function Throw(props: Props): JSX.Element {
  const step = (): Step => props.passage.step ?? {};
  const result = (): string => step().shown?.result ?? step().shown?.title ?? '';
  function caption(): string {
    const [title, thrown = ''] = [step().shown?.result && step().shown?.title, describeThrow(step())];
    return [!thrown.startsWith(`${title} `) && title, thrown].filter(Boolean).join(' · ');
  }
  return (
    <div
      class="throw"
      classList={{ newest: props.isNewest, wordy: result().length > LONGEST_WORD }}
      data-tone={props.passage.tone ?? 'neutral'}
    >
      <Show when={step().answer?.faces}>
        <span class="faces">
          <Index each={step().answer?.faces}>
            {(face, index) => (
              <Dynamic component={step().shown?.dropped?.includes(index) ? 's' : 'span'} class="face">
                {nameFace(step().shown?.dice?.[index], face())}
              </Dynamic>
            )}
          </Index>
        </span>
      </Show>
      <Show when={bareTotal(step())}>{(total) => <span class="total" data-total={total()} aria-hidden="true" />}</Show>
      <span class="grow">
        <strong>{result()}</strong> <small>{caption()}</small>
      </span>
    </div>
  );
}

/** One step of a run: its dice or its choice, what that came to, then what changed. */
export function PassageView(props: Props): JSX.Element {
  const gamemaster = useGamemaster();
  const step = (): Step => props.passage.step ?? {};
  function sentences(): readonly string[] {
    const { upshot, sentences } = props.passage;
    return beyond(upshot && props.working ? { ...upshot, isWhole: false } : upshot, sentences);
  }
  return (
    <div
      class="passage"
      classList={{ struck: props.passage.struck !== undefined, overtaken: step().upshot?.isInterim && !props.isNewest }}
    >
      <Switch>
        <Match when={step().answer?.faces ?? props.passage.tone}>
          <Throw passage={props.passage} isNewest={props.isNewest && !props.passage.upshot} />
        </Match>
        <Match when={step().shown?.result}>
          <p class="chosen">
            {step().shown?.title.replace(/[^?.!:]$/, '$&:')} <b>{step().shown?.result}</b>
          </p>
        </Match>
      </Switch>
      <Show when={props.working && step().shown?.working}>{(working) => <WorkingView working={working()} />}</Show>
      <For each={describeOverrides(step(), gamemaster)}>{(line) => <p class="overruled">{line}</p>}</For>
      <Show when={props.passage.upshot}>
        {(upshot) => (
          <div
            class="throw upshot"
            classList={{ newest: props.isNewest, wordy: upshot().text.length > LONGEST_WORD }}
            data-tone={upshot().tone}
          >
            <span class="grow">
              <strong>{upshot().text}</strong> <small>{upshot().detail}</small>
            </span>
          </div>
        )}
      </Show>
      <For each={sentences()}>{(sentence) => <p class="sentence">{sentence}</p>}</For>
    </div>
  );
}
