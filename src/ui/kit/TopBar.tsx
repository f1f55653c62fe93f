import { A } from '@solidjs/router';
import ChevronLeft from 'lucide-solid/icons/chevron-left';
import { type JSX, Show } from 'solid-js';
import { useTitle } from './title.ts';

export function TopBar(props: {
  title: string;
  subtitle?: string;
  back?: string;
  children?: JSX.Element;
}): JSX.Element {
  useTitle(() => props.title);
  return (
    <header class="top-bar">
      <A href={props.back ?? '/'} class="button icon" aria-label={props.back ? 'Back' : 'All characters'}>
        <ChevronLeft />
      </A>
      <h1>{props.title}</h1>
      <Show when={props.subtitle}>
        <small>{props.subtitle}</small>
      </Show>
      {props.children}
    </header>
  );
}
