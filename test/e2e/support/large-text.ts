import type { Page } from '@playwright/test';

export const setTextSize = (page: Page, size: '100%' | '200%') =>
  page.evaluate((percent) => (document.documentElement.style.fontSize = percent), size);

/** Names whatever scrolls the page sideways, each control that leaves the screen or cannot hold its own words, and each short word that is broken across lines. */
export function misfitsOn(page: Page): Promise<string[]> {
  return page.evaluate((width) => {
    const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const controls = [...layer.querySelectorAll('button, a[href], summary, label, select, input, textarea')];
    const misfits = controls.filter((control) => {
      const box = control.getBoundingClientRect();
      // What is a pixel wide is there only for a screen reader.
      if (box.width <= 1 || !control.checkVisibility()) return false;
      if (box.left < -1 || box.right > width + 1) return true;
      const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        if (texts.currentNode.parentElement.getBoundingClientRect().width <= 1) continue;
        const range = document.createRange();
        range.selectNode(texts.currentNode);
        const words = range.getBoundingClientRect();
        if (words.width > 0 && (words.left < box.left - 1 || words.right > box.right + 1)) return true;
      }
      return false;
    });
    const broken: string[] = [];
    const prose = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    while (prose.nextNode()) {
      const { parentElement: parent, textContent } = prose.currentNode;
      if (!parent.checkVisibility() || parent.getBoundingClientRect().width <= 1) continue;
      for (const { 0: word, index } of textContent.matchAll(/(?<![\p{L}\d])\p{L}{2,10}(?![\p{L}\d])/gu)) {
        const range = document.createRange();
        range.setStart(prose.currentNode, index);
        range.setEnd(prose.currentNode, index + word.length);
        const lines = [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => Math.round(top));
        if (new Set(lines).size > 1) broken.push(`“${word}” is broken in ${parent.localName}.${parent.className}`);
      }
    }
    const locations = [...layer.querySelectorAll('.location')].map(
      (each) => [each, each.getBoundingClientRect()] as const,
    );
    const covered = locations.filter(([, a]) =>
      locations.some(
        ([, b]) =>
          a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1,
      ),
    );
    const scrollers = [document.documentElement, ...document.querySelectorAll('dialog[open], .card, .card > *')];
    return [
      ...scrollers
        .filter((each) => each.clientWidth > 1 && each.scrollWidth > Math.min(each.clientWidth, width) + 1)
        .map((each) => `${each.localName}.${each.className} scrolls sideways`),
      ...broken,
      ...covered.map(([each]) => `“${each.textContent}” overlaps another location`),
      ...misfits.map((each) => `${each.localName} “${each.ariaLabel ?? each.textContent}” is clipped`),
    ];
  }, page.viewportSize().width);
}
