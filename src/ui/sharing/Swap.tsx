import { createSignal, type JSX, Match, Show, Switch } from 'solid-js';
import { counted } from '#engine/words.ts';
import { framesOf, type Gathered, Gatherer } from '#sync/frames.ts';
import { isInStep, packGreeting, packReply, unpack } from '#sync/parcel.ts';
import type { Bytes } from '#sync/seal.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import type { Notice } from '#ui/kit/notices.ts';
import { noticeOf } from '#ui/kit/notices.ts';
import { Problem } from '#ui/kit/Problem.tsx';
import { QrLoop } from './QrCode.tsx';
import { Scanner } from './Scanner.tsx';
import type { Sync } from './service.ts';

type Stage =
  { readonly is: 'starting' | 'scanning' | 'in step' } | { readonly is: 'showing'; readonly frames: readonly string[] };

/** Two phones take turns to show and to scan, until one finds that they hold the same. */
export function Swap(props: { sync: Sync; table: string; onClose(): void }): JSX.Element {
  const { replicator } = props.sync.sharing();
  let gatherer = new Gatherer();
  const [stage, setStage] = createSignal<Stage>({ is: 'starting' });
  const [gathered, setGathered] = createSignal<Gathered>();
  const [gained, setGained] = createSignal(0);
  const [failure, setFailure] = createSignal<Notice>();
  const frames = () => {
    const now = stage();
    return now.is === 'showing' && now.frames;
  };

  async function attempt(next: () => Promise<Stage>): Promise<void> {
    setFailure(undefined);
    setGathered(undefined);
    try {
      setStage(await next());
    } catch (error) {
      setFailure(noticeOf(error));
      setStage({ is: 'starting' });
    }
  }

  async function read(parcel: Bytes): Promise<Stage> {
    const heard = await unpack(replicator, parcel);
    // Scanning a newcomer's own phone is as good as a tap on their name.
    if (heard.from && props.sync.sharing().roleAt(props.table)?.isGamemaster)
      await props.sync.sharing().admit(props.table, heard.from);
    await props.sync.sharing().catchUp();
    setGained(gained() + heard.gained);
    if (heard.from) props.sync.noteHeard(heard.from);
    return isInStep(replicator, heard)
      ? { is: 'in step' }
      : { is: 'showing', frames: framesOf(await packReply(replicator, heard)) };
  }

  function onCode(text: string): void {
    const now = gatherer.add(text);
    const parcel = now?.parcel;
    if (parcel) void attempt(() => read(parcel));
    else if (now) setGathered(now);
  }

  const greet = (): Promise<void> =>
    attempt(async () => ({ is: 'showing', frames: framesOf(await packGreeting(replicator, props.table)) }));
  function scan(): Promise<void> {
    gatherer = new Gatherer();
    return attempt(async () => ({ is: 'scanning' }));
  }

  return (
    <Dialog title="Swap codes" onClose={props.onClose}>
      <div class="stack">
        <Problem of={failure()} />
        <p role="status">{gained() > 0 && `${counted(gained(), 'change')} received.`}</p>
        <Switch>
          <Match when={stage().is === 'starting'}>
            <p>One phone shows and the other scans, then you change over. It is quickest if the player shows first.</p>
            <div class="actions">
              <Button onPress={scan}>Scan first</Button>
              <Button kind="primary" onPress={greet}>
                Show first
              </Button>
            </div>
          </Match>
          <Match when={frames()} keyed>
            {(shown) => (
              <>
                <QrLoop frames={shown} />
                <p class="muted">
                  If their phone then shows a code, scan it. If it says that you are in step, you are done.
                </p>
                <div class="actions">
                  <Button onPress={props.onClose}>Done</Button>
                  <Button kind="primary" onPress={scan}>
                    Scan their reply
                  </Button>
                </div>
              </>
            )}
          </Match>
          <Match when={stage().is === 'scanning'}>
            <Scanner onCode={onCode} instead="close this and use Send a file">
              <Show when={gathered()} fallback={<small class="centred">Point the camera at the other phone.</small>}>
                {(each) => (
                  <label class="centred">
                    {each().held} of {each().count} codes <progress value={each().held} max={each().count} />
                  </label>
                )}
              </Show>
            </Scanner>
          </Match>
          <Match when={stage().is === 'in step'}>
            <p class="display">These two phones are in step.</p>
            <Button kind="primary" onPress={props.onClose}>
              Done
            </Button>
          </Match>
        </Switch>
      </div>
    </Dialog>
  );
}
