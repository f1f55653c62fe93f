import { type JSX, splitProps } from 'solid-js';
import { isBusy, press } from './press.ts';

interface Props extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  /** `bare` leaves the look to `class`. */
  kind?: 'primary' | 'quiet' | 'icon' | 'bare';
  onPress(): unknown;
}

export function Button(props: Props): JSX.Element {
  const [own, rest] = splitProps(props, ['kind', 'class', 'onPress']);
  const classes = (): string => [own.kind !== 'bare' && 'button', own.kind, own.class].filter(Boolean).join(' ');
  return (
    <button
      type="button"
      {...rest}
      class={classes()}
      aria-disabled={isBusy() || undefined}
      onClick={() => press(own.onPress)}
    />
  );
}
