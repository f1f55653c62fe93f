import { useNavigate } from '@solidjs/router';
import ScrollText from 'lucide-solid/icons/scroll-text';
import { createSignal, type JSX } from 'solid-js';
import { MenuRow } from '#ui/kit/MenuRow.tsx';
import { useSkein } from '#ui/kit/skein.ts';

export function CampaignOffer(): JSX.Element {
  const { library } = useSkein();
  const navigate = useNavigate();
  const [playing, setPlaying] = createSignal(false);

  async function open(): Promise<void> {
    setPlaying(true);
    try {
      const { sampleCampaignIn } = await import('#samples/campaign/campaign.ts');
      const { character, at } = await sampleCampaignIn(library());
      navigate(`/character/${character}/history?at=${at}`);
    } finally {
      setPlaying(false);
    }
  }

  return (
    <MenuRow
      icon={<ScrollText />}
      label={playing() ? 'Rolling the dice…' : 'Replay a sample campaign'}
      onPress={open}
    />
  );
}
