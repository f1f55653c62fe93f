// A bare page that writes one row for a tap, and Yjs holding the same events as a Skein history.
import { IndexeddbPersistence, storeState } from 'y-indexeddb';
import { Doc } from 'yjs';

const opening = indexedDB.open('bare');
opening.onupgradeneeded = () => opening.result.createObjectStore('rows', { autoIncrement: true });

document.querySelector('button').onclick = () => {
  const face = 1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 100);
  const transaction = opening.result.transaction('rows', 'readwrite', { durability: 'strict' });
  transaction.objectStore('rows').add({ face });
  transaction.oncomplete = () =>
    document
      .querySelector('main')
      .replaceChildren(Object.assign(document.createElement('p'), { className: 'face', textContent: face }));
};

/** Stored as one merged update, which is how Yjs loads fastest. */
window.storeInYjs = async (json) => {
  const doc = new Doc();
  const persistence = await new IndexeddbPersistence('yjs', doc).whenSynced;
  doc.getArray('events').push(JSON.parse(json));
  await storeState(persistence);
  await persistence.destroy();
};

window.loadFromYjs = async () => {
  const start = performance.now();
  const doc = new Doc();
  await new IndexeddbPersistence('yjs', doc).whenSynced;
  const { length } = doc.getArray('events').toArray();
  return { ms: performance.now() - start, length };
};
