import { For, Index, type JSX, Show } from 'solid-js';
import { nameHandful, totalOf } from '#dice/notation.ts';
import type { Step } from '#engine/step.ts';
import { describeOverrides, type Passage } from '#play/story.ts';
import { useGamemaster } from '#ui/kit/gamemaster.ts';
import { WorkingView } from '#ui/kit/WorkingView.tsx';
import { nameFace } from './faces.ts';
import './passage.css';

function describeThrow({ answer, shown }: Step): string {
  if (!answer?.faces || !shown?.dice) return '';
  const chance = answer.override?.chance ?? shown.working?.result;
  const handful = { ...shown, dice: shown.dice };
  const isSum = (answer.faces.length > 1 && !shown.apart) || shown.plus || shown.minus;
  const total = isSum ? ` = ${totalOf(handful, answer.faces)}`.replace('-', '−') : '';
  return `${answer.real ? 'Real ' : ''}${nameHandful(handful)}${total}${chance === undefined ? '' : ` against ${chance}${shown.unit ?? '%'}`}`;
}

/** One step of a run: its dice and result, then what changed. With `working`, its arithmetic too. */
export function PassageView(props: { passage: Passage; working?: boolean }): JSX.Element {
  const gamemaster = useGamemaster();
  const step = (): Step => props.passage.step ?? {};
  return (
    <div class="passage" classList={{ struck: props.passage.struck !== undefined }}>
      <Show when={step().answer?.faces ?? step().shown?.result}>
        <div class="throw" data-tone={step().shown?.tone ?? 'neutral'}>
          <Show when={step().answer?.faces}>
            <span class="faces">
              <Index each={step().answer?.faces}>
                {(face, index) => <span class="face">{nameFace(step().shown?.dice?.[index], face())}</span>}
              </Index>
            </span>
          </Show>
          <span class="grow">
            <strong>{step().shown?.result ?? step().shown?.title}</strong>{' '}
            <small>
              {[step().shown?.result && step().shown?.title, describeThrow(step())].filter(Boolean).join(' · ')}
            </small>
          </span>
        </div>
      </Show>
      <Show when={props.working && step().shown?.working}>{(working) => <WorkingView working={working()} />}</Show>
      <For each={describeOverrides(step(), gamemaster)}>{(line) => <p class="overruled">{line}</p>}</For>
      <For each={props.passage.sentences}>{(sentence) => <p class="sentence">{sentence}</p>}</For>
    </div>
  );
}
