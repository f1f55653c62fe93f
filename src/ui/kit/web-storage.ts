/** Small facts about this device or tab. A browser may block or fill its web storage, and play must go on without. */
interface WebStorage {
  get(key: string): string | undefined;
  /** Without a value, it forgets the key. */
  set(key: string, value?: string): void;
}

function storageIn(area: 'localStorage' | 'sessionStorage'): WebStorage {
  function attempt<Result>(act: (storage: Storage) => Result): Result | undefined {
    try {
      return act(window[area]);
    } catch {
      return undefined;
    }
  }
  return {
    get: (key) => attempt((storage) => storage.getItem(key)) ?? undefined,
    set: (key, value) =>
      attempt((storage) => (value === undefined ? storage.removeItem(key) : storage.setItem(key, value))),
  };
}

export const onDevice = storageIn('localStorage');
export const inTab = storageIn('sessionStorage');
