import type { JSX } from 'solid-js';
import { glyphOf } from '#games/rqg/core/glyphs.ts';
import { Sign } from '#ui/kit/Sign.tsx';

export function Glyph(props: { rune: string }): JSX.Element {
  return <Sign path={glyphOf(props.rune)} />;
}
