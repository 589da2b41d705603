/** What every browser test plays through. Each class in player/ has one job, and extends the one that it builds on. */
import { expect } from '@playwright/test';
import { setLink } from '../links.js';
import { drawn, drawnFair, drawnPuzzle, SMALL, shaped } from './boards.js';
import { Board } from './player/board.js';

/** The cells that carry a mark, by its name for screen readers. */
export const marked = (page, mark) => page.locator(`[role=gridcell][aria-label*=", ${mark},"]:visible`);

export class Player extends Board {
  /** Plays a little of each thing that needs the whole engine, to show that it is there without a network. */
  async tryLaterFeatures() {
    await this.follow(drawnFair('forgiving', '*. .. ..', 5));
    await this.activate(0);
    await expect(this.dock).toContainText('1 forced guess was spared');
    await this.visit(`#replay=${drawn(SMALL, 0, 17).save()}`);
    await this.watch();
    await this.openSheet();
    await expect(this.sheet).toContainText('clicks clear this board');
    await this.button('Race it').evaluate((button) => button.click());
    await expect(this.page.locator('#race-bar')).toBeVisible();
    await this.visit('#puzzles');
    await this.solve();
    await this.visit('#puzzle=1');
    await expect(this.page.locator('#level')).toContainText('Puzzle 1');
    await this.visit(setLink('Homework', drawnPuzzle('*..* oo.o'), '3x2x1 HHH 111'));
    await expect(this.place).toContainText('0 of 2 solved');
    await this.visit('#puzzle-maker');
    await expect(this.dock).toContainText('Press cells to lay mines');
    await this.visit('#daily-puzzle');
    await expect(this.page.locator('#level')).toContainText('Daily puzzle');
    await this.visit('#calendar');
    await expect(this.place).toContainText('Best streak');
    await this.follow(shaped('knight'));
    await expect(this.page.locator('#shape-tip')).toContainText('a knight’s move away');
    await this.dropScreenshot();
    await expect(this.dock).toContainText('13 safe cells');
    await this.visit('#drill=1-2');
    await expect(this.dock).toContainText('1-2 pattern. Open a cell');
    await this.closePanel();
  }
}
