import { A } from '@solidjs/router';
import ChevronLeft from 'lucide-solid/icons/chevron-left';
import { type JSX, onCleanup, Show } from 'solid-js';
import { useIdentity } from './identity.ts';
import { leaveNotice } from './notices.ts';
import { useTitle } from './title.ts';

interface Props {
  title: string;
  subtitle?: string;
  /** Where its arrow leads, if not to the first screen. */
  back?: string | (() => void);
  /** Whose page it heads. */
  character?: string;
  children?: JSX.Element;
}

export function TopBar(props: Props): JSX.Element {
  const identity = useIdentity(() => props.character);
  useTitle(() => props.title);
  onCleanup(leaveNotice);
  return (
    <header class="top-bar coloured" data-colour={identity()?.colour} classList={{ ended: identity()?.hasEnded }}>
      {typeof props.back === 'function' ? (
        <button type="button" class="button icon" aria-label="Back" onClick={props.back}>
          <ChevronLeft />
        </button>
      ) : (
        <A href={props.back ?? '/'} class="button icon" aria-label={props.back ? 'Back' : 'All characters'}>
          <ChevronLeft />
        </A>
      )}
      <h1 style={{ '--letters': props.title.length }}>
        <span>{props.title}</span>
      </h1>
      <Show when={props.subtitle}>
        <small>{props.subtitle}</small>
      </Show>
      {props.children}
    </header>
  );
}
