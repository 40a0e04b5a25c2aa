// On every screen size, what a person needs next is in sight without scrolling.

import { expect, test } from "./fixtures.js";

const SIZES = [
  [320, 553],
  [360, 640],
  [375, 553],
  [390, 664],
  [412, 780],
  [480, 745],
  [568, 320],
  [667, 331],
  [844, 340],
  [768, 950],
  [1024, 600],
  [1280, 720],
];

/** The parts that are cut off by the window, or lie under the tabs, at each size. */
async function outOfSight(page, selectors) {
  const faults = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const hidden = await page.evaluate((selectors) => {
      scrollTo(0, 0);
      const tabs = document.querySelector("nav");
      const isFixed =
        tabs && !document.querySelector("dialog") && getComputedStyle(tabs).position === "fixed";
      const floor = isFixed ? tabs.getBoundingClientRect().top : innerHeight;
      const faults = selectors.flatMap((selector) => {
        const boxes = [...document.querySelectorAll(selector)].map((it) =>
          it.getBoundingClientRect(),
        );
        if (boxes.length === 0) return `${selector} is missing`;
        const excess = Math.max(...boxes.map((box) => box.bottom - floor));
        return excess > 1 ? `${selector} is ${Math.round(excess)} px too low` : [];
      });
      for (const control of document.querySelectorAll(".big, .buttons button, .field, .arena")) {
        if (control.scrollWidth > control.clientWidth + 1)
          faults.push(`${control.textContent} spills`);
      }
      const isTooWide = document.documentElement.scrollWidth > innerWidth;
      return isTooWide ? [...faults, "the page scrolls sideways"] : faults;
    }, selectors);
    faults.push(...hidden.map((fault) => `${width}x${height}: ${fault}`));
  }
  return faults;
}

async function inSight(me, ...selectors) {
  const headline = await me.page.locator(".headline, h1").last().textContent();
  expect.soft(await outOfSight(me.page, selectors), headline).toEqual([]);
}

const STATUS = [".board", ".headline", ".status button"];

test.describe("the board, the turn and the next action are in sight @native", () => {
  test.use({ hasTouch: true });

  test("in a game, at its end and in its review", async ({ me }) => {
    await me.start("Gomoku", "Master");
    await me.cell("a1").tap();
    await inSight(me, ".board", ".players", ".confirm");
    await me.playOut("a1 a3 a5 a7 a9 a11 a13 a15");
    await inSight(me, ...STATUS);
    await me.press("Review");
    await me.page.locator(".story").waitFor();
    await inSight(me, ".board", ".story", ".status .primary");
    await me.press("See what to work on");
    await inSight(me, ".board", ".stepper", ".headline", ".status .primary");
    await me.page.setViewportSize({ width: 360, height: 560 });
    const box = (part) => me.page.locator(`.status ${part}`).first().boundingBox();
    const [buttons, reason] = [await box(".buttons"), await box(".remark")];
    expect(reason.y).toBeGreaterThanOrEqual(buttons.y + buttons.height);
  });

  test("in a tall dialog, clear of the status bar", async ({ me, page, context }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
    await me.press("Analysis", "Open");
    expect((await page.getByRole("dialog").boundingBox()).y).toBeGreaterThan(47);
  });

  test("through an opening rule", async ({ me, page }) => {
    await me.choose("Two people");
    await me.options();
    await page.getByLabel("Opening rule").selectOption({ label: "Swap2" });
    await me.press("Start");
    await inSight(me, ".board", ".players", ".status");
    await me.play("h8 h9 i9");
    await inSight(me, ...STATUS);

    await me.press("New game");
    await me.options();
    await page.getByLabel("Opening rule").selectOption({ label: "Soosyrv-8" });
    await me.press("Start");
    await me.play("h8 h9 i9");
    await me.press("Take white");
    await me.play("g7");
    await inSight(me, ...STATUS);
  });

  test("in a lesson, a puzzle and a study", async ({ me }) => {
    await me.visit("#/lesson/counter-four/0");
    await inSight(me, ".board", ".status");
    await me.visit("#/puzzles");
    await me.press("Next puzzle");
    await inSight(me, ".board", ".standing", ".status");
    await me.visit("#/analysis?rule=renju&size=15&moves=h8h9i9");
    await inSight(me, ".board", ".standing", ".stepper");
  });

  test("in tic-tac-toe and rock-paper-scissors", async ({ me }) => {
    await me.start("Tic-tac-toe", "Two people");
    await me.play("a1 b1 a2 b2 a3");
    await inSight(me, ...STATUS);
    await me.press("New game");
    await me.start("Rock-paper-scissors", "Master");
    await inSight(me, ".arena", ".throws");
  });

  test("in a dialog", async ({ me }) => {
    await me.press("Analysis", "Open");
    expect(await outOfSight(me.page, ["dialog"])).toEqual([]);
    await me.press("Close");
    await me.person.click();
    await me.press("Add a child");
    expect(await outOfSight(me.page, ["dialog form"])).toEqual([]);
  });

  test("for a child", async ({ me }) => {
    await me.addChild("Let me win");
    await me.press("Together", "Start");
    await inSight(me, ".board", ".headline", ".big");
    await me.page.setViewportSize({ width: 568, height: 320 });
    expect((await me.page.locator(".board").boundingBox()).width).toBeGreaterThan(250);
    await me.play("e5");
    await me.press("Home");
    expect(await outOfSight(me.page, [".big"])).toEqual([]);
    await me.press("Together", "Continue");
    await expect(me.stones).toHaveCount(1);
    await me.visit("#/lesson/counter-four/0");
    await inSight(me, ".board", ".headline", ".big");
    await me.press("Home");
    await me.choose("Rock-paper-scissors");
    await me.press("Pip");
    await inSight(me, ".arena", ".headline", ".throws");
  });
});
