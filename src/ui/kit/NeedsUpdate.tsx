import type { JSX } from 'solid-js';
import { Button } from './Button.tsx';
import { lookForUpdate } from './notices.ts';

/** Says what this version cannot do, above the way to a newer one. */
export function NeedsUpdate(props: { children: JSX.Element }): JSX.Element {
  return (
    <div class="banner" role="alert">
      <p>{props.children}</p>
      <Button onPress={lookForUpdate}>Update the app</Button>
    </div>
  );
}
