import { Index, type JSX, Show } from 'solid-js';
import { adjustPoints } from '#games/rqg/core/point-commands.ts';
import { maximumOf, type Pool, pointsOf, poolName, poolsOf, withMinus } from '#games/rqg/core/points.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useRqg } from './active.ts';

const TONES = { hit: 'dire', magic: 'great' };

function PoolTile(props: { pool: Pool }): JSX.Element {
  const active = useRqg();
  const left = (): number => pointsOf(active.world(), props.pool);
  const full = (): number | undefined => maximumOf(active.world(), props.pool)?.result;
  const share = (): number => Math.max(0, Math.min(1, left() / (full() || 1)));
  return (
    <li>
      <Button
        kind="bare"
        class="tile pool"
        data-tone={typeof props.pool === 'string' ? TONES[props.pool] : undefined}
        onPress={() => active.play(adjustPoints, { pool: props.pool })}
      >
        <small class="grow">{poolName(props.pool)}</small>{' '}
        <Show when={full() !== undefined} fallback={<span class="rating">–</span>}>
          <span class="rating" data-figure={poolName(props.pool)}>
            {withMinus(left())} <span class="muted">of {full()}</span>
          </span>
        </Show>
        <span class="gauge" style={{ '--share': share() }} />
      </Button>
    </li>
  );
}

export function Pools(): JSX.Element {
  const active = useRqg();
  return (
    <ul class="tiles pools" aria-label="Points">
      <Index each={poolsOf(active.sheet())}>{(pool) => <PoolTile pool={pool()} />}</Index>
    </ul>
  );
}
