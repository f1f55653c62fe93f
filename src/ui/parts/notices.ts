import { createSignal } from 'solid-js';
import { PlayError } from '#play/errors.ts';

export interface Notice {
  readonly text: string;
  readonly failed?: boolean;
  readonly action?: { readonly label: string; act(): unknown };
}

export const [notice, notify] = createSignal<Notice>();

export function messageOf(error: unknown): string {
  if (error instanceof PlayError) return error.message;
  console.error(error);
  return `That did not work. ${String(error)}`;
}
