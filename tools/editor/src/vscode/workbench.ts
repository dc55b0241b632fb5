import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { PROJECT } from './project';

/** VS Code in a page, worked with the keyboard. */
export class Workbench {
  private file = '';

  constructor(
    readonly page: Page,
    private readonly pictures: string,
  ) {}

  /** The errors that are in view. */
  get squiggles(): Locator {
    return this.page.locator('.editor-instance .squiggly-error');
  }

  async open(file: string): Promise<void> {
    this.file = file;
    await this.page.locator('.explorer-folders-view').getByText(file, { exact: true }).dblclick();
    // Otherwise a tooltip comes to cover the files.
    await this.page.mouse.move(0, 0);
    await this.page.locator(`.editor-instance .monaco-editor[data-uri$="${file}"]`).waitFor();
  }

  /** `before|after` is the first place between those two texts, in the file as it was first saved. */
  async goTo(place: string): Promise<void> {
    const text = PROJECT[this.file];
    const lines = text.slice(0, text.indexOf(place.replace('|', '')) + place.indexOf('|')).split('\n');
    await this.page.keyboard.press('Control+g');
    await this.page.locator('.quick-input-box input').fill(`:${lines.length}:${lines[lines.length - 1].length + 1}`);
    await this.page.keyboard.press('Enter');
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async see(selector: string, text: string | RegExp): Promise<void> {
    await this.page.locator(`${selector}:visible`, { hasText: text }).first().waitFor();
  }

  /** The colour and the opacity that a word is drawn in. */
  lookOf(word: string): Promise<{ color: string; opacity: string }> {
    const token = this.page.locator('.editor-instance .view-line > span > span', { hasText: word }).first();
    return token.evaluate((element) => {
      const { color, opacity } = getComputedStyle(element);
      return { color, opacity };
    });
  }

  /** The error's line lies under the word. */
  async seeErrorAt(word: string, line: string): Promise<void> {
    const squiggle = await this.squiggles.last().boundingBox();
    const row = this.page.locator('.editor-instance .view-line', { hasText: line });
    // This form finds the line and measures it in one step, so the line is not drawn again between the two.
    const left = await row.evaluateAll(([element], sought) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const nodes: Node[] = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      const node = nodes.findLast(({ textContent }) => textContent?.includes(sought)) ?? element;
      const range = document.createRange();
      range.setStart(node, node.textContent?.lastIndexOf(sought) ?? 0);
      range.setEnd(node, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    }, word);
    assert(squiggle && Math.abs(squiggle.x - left) < 3, `the error is at ${squiggle?.x}, and '${word}' at ${left}`);
  }

  async shoot(name: string): Promise<void> {
    await this.page.screenshot({ path: join(this.pictures, `${name}.png`), animations: 'disabled' });
    console.log(`${name}.png`);
  }
}
