import { A } from '@solidjs/router';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import { type JSX, Show } from 'solid-js';
import { say } from '#engine/message.ts';
import { isDisembodied, magicPointsOf } from '#games/rqg/heroquest/body.ts';
import { FULL_SPIRIT, SPIRIT, WILL } from '#games/rqg/heroquest/figures.ts';
import { stopConcentrating } from '#games/rqg/heroquest/sheet-commands.ts';
import { fullSpirit, isBroken } from '#games/rqg/heroquest/spirit.ts';
import { sustainSpirit } from '#games/rqg/heroquest/spirit-commands.ts';
import { isHeroquester } from '#games/rqg/heroquest/state.ts';
import { willOf } from '#games/rqg/heroquest/will.ts';
import { change } from '#machines/rqg/heroquest/change.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { courage } from '#machines/rqg/heroquest/courage.ts';
import { changeWill } from '#machines/rqg/heroquest/will-commands.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useHero } from './active.ts';

function Meter(): JSX.Element {
  const active = useHero();
  const hero = () => active.sheet().hero;
  const remarks = (): string =>
    [isBroken(hero()) && 'broken', hero().love && 'held by Love', isDisembodied(active.world()) && 'acting as a spirit']
      .filter(Boolean)
      .join(' · ');
  return (
    <div class="will-figures">
      <Button kind="bare" class="will" onPress={() => active.play(changeWill, {})}>
        <small>WILL</small>{' '}
        <span class="rating" data-figure={WILL.name}>
          {willOf(hero())}
        </span>
      </Button>
      <Button kind="bare" class="spirit grow" onPress={() => active.play(sustainSpirit, {})}>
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
export function WillPanel(props: { isLinked?: boolean }): JSX.Element {
  const active = useHero();
  return (
    <Show when={isHeroquester(active.sheet())}>
      <section class="panel will-panel" aria-label="WILL and Spirit">
        <Meter />
        <small>A WILL roll also takes a magic point, and you have {magicPointsOf(active.world())}.</small>
        <Show when={active.sheet().hero.concentration}>
          {(on) => (
            <p class="concentration">
              <span class="grow">
                <small>Concentrating on</small> {say(on())}
              </span>
              <Button kind="quiet" onPress={() => active.play(stopConcentrating, {})}>
                Let go
              </Button>
            </p>
          )}
        </Show>
        <div class="actions">
          <Button onPress={() => active.play(courage, {})}>Courage</Button>
          <Button onPress={() => active.play(contest, {})}>Contest</Button>
          <Button kind="primary" onPress={() => active.play(change, {})}>
            Will it
          </Button>
        </div>
        <Show when={props.isLinked}>
          <A class="button quiet" href={`/character/${active.id}/hero`} replace>
            {active.sheet().hero.quest?.name ?? 'Quests, pacts and Rune mastery'} <ChevronRight />
          </A>
        </Show>
      </section>
    </Show>
  );
}
