// Runs in the page before anything else. Times are taken here, so that the driver's own delays stay out of them.

const painted = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

function until(isDone) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isDone()) return;
      observer.disconnect();
      resolve(painted());
    });
    observer.observe(document, { childList: true, subtree: true, characterData: true });
  });
}

function inStore(names, work) {
  return new Promise((resolve, reject) => {
    indexedDB.open('skein').onsuccess = ({ target: { result: db } }) => {
      const transaction = db.transaction(names, 'readwrite');
      work(transaction.objectStore(names));
      Object.assign(transaction, { oncomplete: resolve, onerror: reject });
      db.close();
    };
  });
}

window.bench = {
  usable: until(() => document.querySelector('.tab-bar') && document.querySelector('.ability')),
  put: (json) => inStore('commits', (store) => JSON.parse(json).map((row) => store.put(row))),
  dropFolds: () => inStore('folds', (store) => store.clear()),

  async tap() {
    const button = [...document.querySelectorAll('button')].find(({ textContent }) =>
      textContent.includes('Roll D100'),
    );
    const before = document.querySelector('.face');
    const shown = until(() => document.querySelector('.face') !== before);
    const start = performance.now();
    button.click();
    return (await shown) - start;
  },

  async seek(share) {
    const slider = document.querySelector('input[type=range]');
    const start = performance.now();
    slider.value = Math.floor(share * slider.max);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    return (await painted()) - start;
  },
};
