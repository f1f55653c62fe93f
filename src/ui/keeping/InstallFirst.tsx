import Share from 'lucide-solid/icons/share';
import { createSignal, type JSX, Show } from 'solid-js';
import { Button } from '#ui/kit/Button.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import './keeping.css';

/** Only Apple's browsers have `standalone`, which is false in a tab. A Mac has it too, but no touch screen. */
const isIphoneTab = (): boolean => 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

const [staysInTab, setStaysInTab] = createSignal(false);

/** In an iPhone's tab, the ways to create something wait until the player has heard why to install first. */
export function InstallFirst(props: { children: JSX.Element }): JSX.Element {
  const { library } = useSkein();
  const isEmpty = (): boolean => library().threads.length === 0;
  const isWarning = (): boolean => isIphoneTab() && !staysInTab();
  return (
    <>
      <Show when={isWarning()}>
        <section class="banner">
          <h2>Put Skein on your Home Screen first</h2>
          <p>
            Safari can erase a tab’s characters if you go a week without opening it. It leaves Home Screen apps alone.
          </p>
          <ol class="install-steps">
            <li>
              Tap Share <Share /> in the browser.
            </li>
            <li>Choose “Add to Home Screen”.</li>
            <li>Open Skein from there.</li>
          </ol>
          <Show when={!isEmpty()}>
            <p>The installed app starts empty. Back up everything here, and restore it there.</p>
          </Show>
          <Button kind="quiet" onPress={() => setStaysInTab(true)}>
            Carry on in this tab
          </Button>
        </section>
      </Show>
      <Show when={!isWarning() || !isEmpty()}>{props.children}</Show>
    </>
  );
}
