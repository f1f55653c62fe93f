/** About what an object takes on the heap. A parsed value is one, and so is each buffer that waits. */
const OBJECT_BYTES = 100;
/** The fullest summary has 8,000. Parsing two megabytes of `{},` would take twenty times that in memory. */
export const MOST_VALUES = 20_000;
const [COMMA, BRACKET, BRACE] = Buffer.from(',[{');

/** No fewer than the values in a JSON text, found without parsing it. It stops counting past `MOST_VALUES`. */
export function valuesIn(json: Buffer): number {
  let values = 1;
  for (let at = 0; at < json.length && values <= MOST_VALUES; at++) {
    const byte = json[at];
    if (byte === COMMA || byte === BRACKET || byte === BRACE) values++;
  }
  return values;
}

/** A request, and about how many bytes it takes once parsed. */
export interface Waiting {
  readonly json: Buffer;
  readonly weight: number;
}

/** What one connection has sent that is not yet answered. */
export interface Inbox {
  readonly client: string;
  readonly drop: () => void;
  readonly requests: Waiting[];
  /** The weight of the request that is still arriving. */
  partial: number;
  weight: number;
}

const heaviest = <Key>(weights: Iterable<readonly [Key, number]>): Key =>
  [...weights].reduce((most, next) => (next[1] > most[1] ? next : most))[0];

/** Bounds the memory of all unanswered requests, whole or not, at the cost of the client that holds most. */
export class Backlog {
  readonly #inboxes = new Set<Inbox>();
  readonly #most: number;
  #weight = 0;

  constructor(most: number) {
    this.#most = most;
  }

  /** `drop` must end the connection. */
  open(client: string, drop: () => void): Inbox {
    const inbox: Inbox = { client, drop, requests: [], partial: 0, weight: 0 };
    this.#inboxes.add(inbox);
    return inbox;
  }

  receive(inbox: Inbox, bytes: number): void {
    inbox.partial += bytes + 2 * OBJECT_BYTES;
    this.#add(inbox, bytes + 2 * OBJECT_BYTES);
  }

  complete(inbox: Inbox, json: Buffer, values: number): void {
    const [weight, { partial }] = [json.length + (values + 2) * OBJECT_BYTES, inbox];
    inbox.partial = 0;
    inbox.requests.push({ json, weight });
    this.#add(inbox, weight - partial);
  }

  /** Forgets an inbox's first request. */
  answered(inbox: Inbox): void {
    this.#add(inbox, -(inbox.requests.shift()?.weight ?? 0));
  }

  close(inbox: Inbox): void {
    inbox.requests.length = 0;
    if (this.#inboxes.delete(inbox)) this.#weight -= inbox.weight;
  }

  #add(inbox: Inbox, weight: number): void {
    if (!this.#inboxes.has(inbox)) return;
    inbox.weight += weight;
    this.#weight += weight;
    while (this.#weight > this.#most) this.#shed();
  }

  #shed(): void {
    const clients = new Map<string, number>();
    for (const { client, weight } of this.#inboxes) clients.set(client, (clients.get(client) ?? 0) + weight);
    const client = heaviest(clients);
    const theirs = [...this.#inboxes].filter((inbox) => inbox.client === client);
    const inbox = heaviest(theirs.map((each) => [each, each.weight] as const));
    this.close(inbox);
    inbox.drop();
  }
}
