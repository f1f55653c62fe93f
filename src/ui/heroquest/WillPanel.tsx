import { type JSX, Show } from 'solid-js';
import { isDisembodied, magicPointsOf } from '#games/heroquest/body.ts';
import { FULL_SPIRIT, SPIRIT, WILL } from '#games/heroquest/figures.ts';
import { fullSpirit, isBroken } from '#games/heroquest/spirit.ts';
import { isHeroquester } from '#games/heroquest/state.ts';
import { willOf } from '#games/heroquest/will.ts';
import { counted } from '#games/words.ts';
import { change } from '#machines/heroquest/change.ts';
import { contest } from '#machines/heroquest/contest.ts';
import { courage } from '#machines/heroquest/courage.ts';
import { lettingGo } from '#machines/heroquest/letting-go.ts';
import { Button } from '../parts/Button.tsx';
import { useHeroSeat } from './seat.ts';
import { editSpirit, editWill } from './will-forms.ts';

function Meter(): JSX.Element {
  const seat = useHeroSeat();
  const hero = () => seat.sheet().hero;
  const remarks = (): string =>
    [
      counted(magicPointsOf(seat.world()), 'magic point'),
      isBroken(hero()) && 'broken',
      hero().love && 'held by Love',
      isDisembodied(seat.world()) && 'acting as a spirit',
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <div class="will-figures">
      <Button kind="bare" class="will" onPress={() => editWill(seat)}>
        <small>WILL</small>{' '}
        <span class="rating" data-figure={WILL.name}>
          {willOf(hero())}
        </span>
      </Button>
      <Button kind="bare" class="spirit grow" onPress={() => editSpirit(seat)}>
        <span>
          Spirit{' '}
          <span class="rating" data-figure={SPIRIT.name}>
            {hero().spirit}
          </span>{' '}
          <span class="muted" data-figure={FULL_SPIRIT.name}>
            of {fullSpirit(hero())}
          </span>
        </span>{' '}
        <span class="spirit-meter" style={{ '--left': hero().spirit, '--full': Math.max(1, fullSpirit(hero())) }} />
        <small>{remarks()}</small>
      </Button>
    </div>
  );
}

/** WILL, Spirit and the commonest rolls. It is nothing at all for a character who has not opted in. */
export function WillPanel(): JSX.Element {
  const seat = useHeroSeat();
  return (
    <Show when={isHeroquester(seat.sheet())}>
      <section class="panel will-panel" aria-label="WILL and Spirit">
        <Meter />
        <Show when={seat.sheet().hero.concentration}>
          {(on) => (
            <p class="concentration">
              <span class="grow">
                <small>Concentrating on</small> {on()}
              </span>
              <Button kind="quiet" onPress={() => seat.playQuietly(lettingGo, {})}>
                Let go
              </Button>
            </p>
          )}
        </Show>
        <div class="actions">
          <Button onPress={() => seat.play(courage, {})}>Courage</Button>
          <Button onPress={() => seat.play(contest, {})}>Contest</Button>
          <Button kind="primary" onPress={() => seat.play(change, {})}>
            Will it
          </Button>
        </div>
      </section>
    </Show>
  );
}
