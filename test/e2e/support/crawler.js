// Runs in the page, since thousands of round trips from the test would take many minutes.

/** Makes the app's dice follow a seed, drops the rest after each tap, and keeps the print dialog shut. */
export function prepare(seed) {
  let state = seed;
  window.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 8;
  };
  const [draw, wait] = [crypto.getRandomValues.bind(crypto), window.setTimeout];
  crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(window.random()) : draw(array));
  window.setTimeout = (act, ms, ...rest) => wait(act, ms === 300 ? 0 : ms, ...rest);
  window.print = () => undefined;
}

/** Taps each control of one screen that `tapped` does not name yet, and plays out whatever each opens. */
export async function crawl({ hash, tapped: earlier }) {
  const CONTROLS = 'button, a[href], summary, select, input[type=radio], input[type=checkbox], input[type=range]';
  const RAW = /Skein could not show this|Something went wrong|\b\w*Error\b|\bundefined\b|\bNaN\b|\[object /;
  const [LONGEST_PLAY, MOST_VISITS] = [14, 3];
  const tapped = new Set(earlier);
  const trail = [];
  const oneOf = (items) => items[window.random() % items.length];

  let changes = 0;
  const watcher = new MutationObserver(() => changes++);
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });

  async function settle() {
    for (let seen = -1; seen !== changes || document.querySelector('[aria-disabled="true"]'); ) {
      seen = changes;
      await new Promise((resolve) => setTimeout(resolve, 4));
      if (document.querySelector('[aria-label="Pause"]')) document.querySelector('[aria-label="Pause"]').click();
    }
    const raw = RAW.exec(document.body.textContent);
    if (raw)
      throw new Error(
        `“${raw.input.slice(Math.max(0, raw.index - 60), raw.index + 200)}” after ${trail.slice(-20).join(' → ')}`,
      );
  }

  const layer = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('.card');

  /** Ratings and what was typed change as it plays, and do not make a control a new one. */
  function nameOf(control) {
    const scope = control.closest('dialog, .card');
    const label = control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.firstElementChild?.textContent ?? '';
    const mode = control.closest('section')?.querySelector('header [aria-pressed=true]') ? 'editing ' : '';
    const words = `${mode}${scope?.querySelector('h2').textContent ?? hash.split('/').slice(3)}: ${label || control.textContent}`;
    return words
      .replace(/[\d−%+]|Word \w+/g, '')
      .replace(/\s+/g, ' ')
      .slice(0, 70);
  }

  const controlsIn = (scope) =>
    [...scope.querySelectorAll(CONTROLS)].filter(
      (control) =>
        !control.disabled &&
        (control.labels?.[0] ?? control).checkVisibility() &&
        !/^Forget for good/.test(control.textContent),
    );

  function set(control, value) {
    control.value = value;
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  async function tap(control) {
    tapped.add(nameOf(control));
    trail.push(nameOf(control));
    if (control.matches('select')) set(control, oneOf([...control.options].filter(({ disabled }) => !disabled)).value);
    else if (control.type === 'range') set(control, window.random() % (Number(control.max) + 1));
    else control.click();
    await settle();
  }

  /** Mostly fills in what is blank or refused, and now and then spoils it. No relay is ever named. */
  function type(scope) {
    for (const box of scope.querySelectorAll('input:not([type]):not([readonly]), textarea:not([readonly])')) {
      if (box.labels[0]?.textContent === 'Relay') set(box, '');
      else if (window.random() % 40 === 0) set(box, oneOf(['', '-1', '99999', '<b>&']));
      else if (box.value === '' || box.ariaInvalid === 'true')
        set(
          box,
          box.inputMode
            ? oneOf(['1', '3', '12'])
            : /Dice/.test(box.labels[0]?.textContent)
              ? '1D6'
              : `Word ${oneOf(['Ash', 'Elm'])}`,
        );
    }
  }

  async function playOut() {
    for (let step = 0; layer() && step < LONGEST_PLAY; step++) {
      type(layer());
      const all = controlsIn(layer()).filter((control) => !control.matches('[aria-label=Close], [aria-label=Park]'));
      const fresh = all.filter((control) => !tapped.has(nameOf(control)));
      const onward = all.filter((control) => control.matches('.primary, .choice, .key'));
      const next = oneOf(fresh.length > 0 && step % 3 < 2 ? fresh : onward);
      if (!next) break;
      await tap(next);
    }
    while (layer()) {
      const leaving = controlsIn(layer());
      await tap(
        leaving.find(({ textContent }) => textContent === 'Discard it') ??
          leaving.find((each) => each.matches('[aria-label=Close], [aria-label=Park]')),
      );
    }
  }

  /** A page can take longer to arrive than the screen takes to settle. */
  async function freshOnScreen() {
    for (const patience of [0, 100, 500]) {
      await new Promise((resolve) => setTimeout(resolve, patience));
      if (location.hash !== hash) location.hash = hash;
      await settle();
      const fresh = controlsIn(document.body).filter((control) => !tapped.has(nameOf(control)));
      if (fresh.length > 0) return fresh;
    }
    return [];
  }

  const visits = new Map();
  for (let fresh = await freshOnScreen(); fresh.length > 0; fresh = await freshOnScreen()) {
    type(document.querySelector('main form') ?? document.createElement('p'));
    // A filter or a pencil changes what the other controls are, so those wait until the rest have been tapped.
    const plain = fresh.filter((control) => !control.matches('select, header [aria-pressed]'));
    const opener = oneOf(plain.length > 0 ? plain : fresh);
    const name = nameOf(opener);
    await tap(opener);
    // Only one of a dialog's buttons can be tapped at each opening.
    const buttons = layer()
      ? controlsIn(layer())
          .filter((control) => control.matches('button'))
          .map(nameOf)
      : [];
    await playOut();
    visits.set(name, (visits.get(name) ?? 0) + 1);
    if (buttons.some((button) => !tapped.has(button)) && visits.get(name) < MOST_VISITS) tapped.delete(name);
  }
  watcher.disconnect();
  return [...tapped];
}
