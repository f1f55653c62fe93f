import { type JSX, Match, Show, Switch } from 'solid-js';
import type { Identity } from '#engine/identity.ts';
import { portraitUrl } from '#engine/portrait.ts';
import { useIdentity } from './identity.ts';
import { Sign } from './Sign.tsx';
import './identity.css';

/** A flag, or a letter or picture with all that is joined to it. */
const FIRST_LETTER = /^\p{RI}{2}|^.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/u;

/** A character's portrait, or else their emblem, or else their initial. Their name is always beside it. */
export function Avatar(props: { of: Identity }): JSX.Element {
  return (
    <span class="avatar" data-colour={props.of.colour} classList={{ ended: props.of.hasEnded }} aria-hidden="true">
      <Switch fallback={<span class="initial">{FIRST_LETTER.exec(props.of.name)?.[0]}</span>}>
        <Match when={props.of.portrait}>{(portrait) => <img src={portraitUrl(portrait())} alt="" />}</Match>
        <Match when={props.of.sign}>{(path) => <Sign path={path()} />}</Match>
      </Switch>
    </span>
  );
}

export function AvatarOf(props: { id: string }): JSX.Element {
  const identity = useIdentity(() => props.id);
  return <Show when={identity()}>{(each) => <Avatar of={each()} />}</Show>;
}
