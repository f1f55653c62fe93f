import Dices from 'lucide-solid/icons/dices';
import NotebookPen from 'lucide-solid/icons/notebook-pen';
import { createMemo, Index, type JSX, Show } from 'solid-js';
import { roundOfScene } from '#engine/rounds.ts';
import { endRound, looseNumbers, stepNumber, writeNumber } from '#games/own/numbers.ts';
import { freeRoll } from '#machines/own/free-roll.ts';
import { tracksAt } from '#packs/play/loaded.ts';
import { Due } from '#ui/due/Due.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { PacksLink } from '#ui/kit/PacksLink.tsx';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
import { Section } from '#ui/kit/Section.tsx';
import type { Screens } from '#ui/kit/screens.ts';
import { usePacks } from '#ui/tracks/active.ts';
import { NumberRow } from '#ui/tracks/NumberRow.tsx';
import { TrackRow, Tracks } from '#ui/tracks/Tracks.tsx';

function Numbers(): JSX.Element {
  const active = usePacks();
  const own = createMemo(() => looseNumbers(active.world()));
  const ofPacks = createMemo(() => tracksAt(active.world()).filter(({ isNumber }) => isNumber));
  const adjust = (name: string, by?: number): Promise<void> =>
    by === undefined ? active.play(writeNumber, { name }) : active.play(stepNumber, { name, by });
  return (
    <Section title="Numbers" aside={<AddButton label="Add a number" onPress={() => active.play(writeNumber, {})} />}>
      <ul class="rows">
        <Index each={own()}>
          {(each) => <NumberRow {...each()} figure={each().name} onAdjust={(by) => adjust(each().name, by)} />}
        </Index>
        <Index each={ofPacks()}>{(track) => <TrackRow track={track()} />}</Index>
      </ul>
      <Show when={own().length + ofPacks().length === 0}>
        <p class="muted play-only">
          Add the numbers that your game uses, such as Strength or Health. You can then roll with them: 2D6 + Strength.
        </p>
      </Show>
    </Section>
  );
}

function SheetPage(): JSX.Element {
  const active = usePacks();
  return (
    <Panes>
      <Pane>
        <Due count={0} withoutTracks />
        <Button kind="primary" class="play-only" onPress={() => active.play(freeRoll, {})}>
          <Dices /> Roll dice
        </Button>
        <Numbers />
      </Pane>
      <Pane>
        <Tracks withoutNumbers />
        <div class="stack play-only">
          <PacksLink table={active.sheet().table} />
        </div>
      </Pane>
    </Panes>
  );
}

function EndRound(): JSX.Element {
  const active = usePacks();
  return <Button onPress={() => active.play(endRound, {})}>End round {roundOfScene(active.table())}</Button>;
}

export const screens: Screens = {
  tabs: [{ id: 'sheet', label: 'Sheet', Icon: NotebookPen, Page: SheetPage }],
  TimeControls: EndRound,
};
