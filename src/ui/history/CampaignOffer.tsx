import { useNavigate } from '@solidjs/router';
import ScrollText from 'lucide-solid/icons/scroll-text';
import { createSignal, For, type JSX } from 'solid-js';
import type { Rehearsed } from '#replay/rehearsal.ts';
import { MenuRow } from '#ui/kit/MenuRow.tsx';
import { useSkein } from '#ui/kit/skein.ts';

/** A game with a long sample campaign exports it from `src/ui/<game>/campaign.ts`. */
const campaigns = import.meta.glob<() => Promise<Rehearsed>>('../*/campaign.ts', { import: 'campaign' });

export function CampaignOffer(): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();
  const [playing, setPlaying] = createSignal(false);

  async function open(load: (typeof campaigns)[string]): Promise<void> {
    setPlaying(true);
    try {
      const { character, commits, keys } = await (await load())();
      await library().merge(commits, keys);
      navigate(`/character/${character}/history`);
    } finally {
      setPlaying(false);
    }
  }

  return (
    <For each={Object.values(campaigns)}>
      {(load) => (
        <MenuRow
          icon={<ScrollText />}
          label={playing() ? 'Rolling the dice…' : 'Replay a sample campaign'}
          onPress={() => open(load)}
        />
      )}
    </For>
  );
}
