import { type CharacterEvent, requestClaim } from '#engine/character.ts';
import type { Message } from '#engine/message.ts';
import type { SharedEvent } from '#engine/shared-table.ts';
import type { Entry } from '#log/thread.ts';

/** Something that a commit asked of another phone, and the claim by which its answer is found. */
interface Asking {
  readonly cause: Entry;
  readonly claim: string;
  readonly from?: Message;
}

export function askingsIn(cause: Entry): Asking[] {
  return (cause.events as readonly (SharedEvent | CharacterEvent)[]).flatMap((event) => {
    if (event.type === 'table.request-made' || event.type === 'character.request-delivered')
      return { cause, claim: requestClaim(event.request.id), from: event.request.from };
    const ask = event.type === 'table.roll-asked' ? event.ask : undefined;
    return ask?.key ? { cause, claim: requestClaim(ask.key), from: ask.from } : [];
  });
}
