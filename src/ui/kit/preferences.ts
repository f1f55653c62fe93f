import { type Accessor, createEffect, createSignal } from 'solid-js';
import { onDevice } from './web-storage.ts';

/** A choice that belongs to this device, and is no part of any character's log. */
function preference(key: string, initial: string): [Accessor<string>, (value: string) => void] {
  const [value, setValue] = createSignal(onDevice.get(key) ?? initial);
  return [value, (next) => onDevice.set(key, setValue(next))];
}

export const [theme, setTheme] = preference('skein-theme', 'system');
export const [diceSource, setDiceSource] = preference('skein-dice', 'app');

export function applyTheme(): void {
  createEffect(() => document.documentElement.setAttribute('data-theme', theme()));
}
