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
    observer.observe(document, {
      childList: true,
      subtree: true,
      characterData: true,
      attributeFilter: ['data-state'],
    });
  });
}

function inStore(names, work) {
  return new Promise((resolve, reject) => {
    indexedDB.open('skein').onsuccess = ({ target: { result: db } }) => {
      const transaction = db.transaction(names, 'readwrite');
      const result = work(transaction.objectStore(names));
      Object.assign(transaction, { oncomplete: () => resolve(result), onerror: reject });
      db.close();
    };
  });
}

const shows = (selector) => document.querySelector(selector) !== null;
const isLookingBack = () => document.querySelector('.last-time')?.textContent.startsWith('Looking back');
const isUsable = () => (shows('.tab-bar') && shows('.ability')) || (shows('.panes section') && !isLookingBack());

let longestTask = 0;
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
}).observe({ type: 'longtask' });

window.bench = {
  usable: until(isUsable),
  inStep: until(() => isUsable() && shows('.sync-state[data-state=sent]')),
  replayMs: () => performance.getEntriesByName('replay')[0].duration,
  put: (name, json) => inStore(name, (store) => JSON.parse(json).map((row) => store.put(row)).length),

  /** Waits until the page has been neither busy nor caching for a while. */
  async idle(calmMs = 200) {
    let [lastBusy, rows] = [performance.now(), undefined];
    while (performance.now() - lastBusy < calmMs) {
      const [start, before] = [performance.now(), rows];
      const counting = await inStore('cache', (store) => store.count());
      rows = counting.result;
      await new Promise((resolve) => setTimeout(resolve, 30));
      if (performance.now() - start > 150 || rows !== (before ?? rows)) lastBusy = performance.now();
    }
  },

  /** Leaves every snapshot as an update to the game's folds does: named for code that is no longer there. */
  outdateFolds: () =>
    inStore('cache', (store) => {
      for (const kind of ['checkpoint', 'latest']) {
        store.getAll(IDBKeyRange.bound([kind], [kind, []])).onsuccess = ({ target }) =>
          target.result.map((row) => store.put({ ...row, code: `${row.code} before` }));
      }
    }),

  /** Waits until there are latest snapshots, and none is out of date. */
  async cached() {
    const latest = async () =>
      (await inStore('cache', (store) => store.getAll(IDBKeyRange.bound(['latest'], ['latest', []])))).result;
    const areCurrent = (rows) => rows.length >= 2 && !rows.some(({ code }) => code.endsWith('before'));
    while (!areCurrent(await latest())) await new Promise((resolve) => setTimeout(resolve, 200));
  },

  async update() {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state !== 'activated') {
      if (worker.state === 'installed') worker.postMessage({ type: 'SKIP_WAITING' });
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    }
  },

  async go(url, selector) {
    const [shown, start] = [until(() => shows(selector)), performance.now()];
    location.assign(url);
    return (await shown) - start;
  },

  /** The longest since it was last asked. */
  longestTask() {
    const longest = longestTask;
    longestTask = 0;
    return longest;
  },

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
    const bar = document.querySelector('.replay-bar header');
    const before = bar.textContent;
    const [shown, start] = [until(() => bar.textContent !== before), performance.now()];
    slider.value = Math.floor(share * slider.max);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    return (await shown) - start;
  },
};
