import { createSignal } from 'solid-js';
import { PlayError } from '#play/errors.ts';
import { SyncError } from '#sync/errors.ts';

export interface Notice {
  readonly text: string;
  readonly failed?: boolean;
  readonly action?: { readonly label: string; act(): unknown };
}

export const [notice, notify] = createSignal<Notice>();

export function messageOf(error: unknown): string {
  if (error instanceof PlayError || error instanceof SyncError) return error.message;
  console.error(error);
  return `That did not work. ${String(error)}`;
}

export function notifyFailure(error: unknown): void {
  notify({ text: messageOf(error), failed: true });
}
