// What phones and their browsers do differently.

import { expect, test } from "./fixtures.js";

async function playThreeGames(me) {
  await me.start("Tic-tac-toe", "Two people");
  for (let game = 0; game < 3; game++) {
    await me.play("a1 b1 a2 b2 a3");
    await me.press(game < 2 ? "Play again" : "New game");
  }
}

async function doubleTap(me, locator, taps = 2) {
  const { x, y, width, height } = await locator.boundingBox();
  // The time that a person needs to see it.
  await me.page.waitForTimeout(400);
  const devtools = await me.page.context().newCDPSession(me.page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  // The taps carry their own times, so that a slow machine cannot part them.
  const start = Date.now() / 1000;
  for (const timestamp of Array.from({ length: taps }, (_, tap) => start + 0.2 * tap)) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
    await me.settle();
  }
}

test.describe("on a touch screen @native", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the second half of a double tap presses nothing else", async ({ me }) => {
    await me.choose("Gomoku", "Even match");
    await doubleTap(me, me.button("Start"));
    await expect(me.main).toContainText("Rated");
    await expect(me.page.locator("dialog, .confirm")).toHaveCount(0);

    await me.playOn("rule=freestyle&size=15&moves=a1a3b1b3c1c3d1d3", "Two people");
    await me.cell("e1").tap();
    await doubleTap(me, me.button("Play e1"));
    await expect(me.headline).toHaveText("Black wins");
  });

  test("what appears under a finger ignores that tap", async ({ me, page }) => {
    const devtools = await page.context().newCDPSession(page);
    /** The finger lands as `change` begins, whatever time that then takes. */
    const tapDuring = async (change, target) => {
      const timestamp = Date.now() / 1000;
      await change();
      const { x, y, width, height } = await target.boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await devtools.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints,
        timestamp,
      });
      await devtools.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
      await me.settle();
    };
    await me.start("Tic-tac-toe", "Two people");
    await tapDuring(() => me.play("a1 b1 a2 b2 a3"), me.button("Play again"));
    await expect(me.stones).toHaveCount(5);
    await tapDuring(() => me.press("Settings"), me.button("Close"));
    await expect(page.getByRole("dialog")).toBeVisible();
    await doubleTap(me, me.button("Close"), 1);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("a child's run of taps throws once", async ({ me }) => {
    await me.addChild("Let me win");
    await me.choose("Rock-paper-scissors");
    await me.press("Pip");
    await me.page.locator(".throws").evaluate((throws) => {
      throws.dataset.clicks = "";
      throws.addEventListener("click", () => {
        throws.dataset.clicks += "x";
      });
    });
    await doubleTap(me, me.button("Paper"), 6);
    await expect(me.page.locator(".throws")).toHaveAttribute("data-clicks", "x");
  });

  test("a lesson's picture takes a stone on its green point", async ({ me }) => {
    await me.visit("#/lesson/five/0");
    const before = await me.stones.count();
    await me.play("g5");
    await expect(me.stones).toHaveCount(before + 1);
  });

  test("a game's analysis names its players as the page does", async ({ me }) => {
    await me.start("Tic-tac-toe", "Let me win");
    await me.playOut("b2 a1 c3");
    await me.press("Review");
    await me.main.getByRole("button", { name: "Analysis" }).click();
    await expect(me.page.locator("h1")).toContainText("Player – Computer");
    await me.press("First");
    await me.play("c1");
    await expect(me.page.locator(".study strong")).toHaveText("Let me win");
  });

  test("a foul's cross gives its reason at the first tap", async ({ me }) => {
    await me.playOn("rule=renju&size=15&moves=h8a1g8a3i9a5i10a7", "Two people");
    await me.cell("i8").tap();
    await expect(me.alert).toContainText("two open threes at once");
  });
});

test.describe("in an app's own browser @native", () => {
  test.use({
    userAgent: "Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.50",
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("a backup goes by the clipboard or the share sheet", async ({ me, page }) => {
    await page.evaluate(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        window.shared = await files[0].text();
      };
    });
    await playThreeGames(me);
    await me.press("History", "Settings", "Export all", "Copy");
    await expect(me.alert).toHaveText("Copied.");
    await me.audit();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    await me.press("Share");
    await expect.poll(() => page.evaluate(() => window.shared)).toBe(copied);

    await me.press("Delete", "Delete", "Analysis", "Open");
    await page.getByLabel("Or paste it here").fill(copied);
    await me.press("Open the text");
    await me.flip("Bring back what was deleted");
    await me.confirmImport();
    await expect(me.alert).toContainText("New here: 1 game.");
  });
});

test("a download that went missing is offered another way @native", async ({ me, page }) => {
  await me.visit("#/analysis?rule=freestyle&size=15&moves=h8i9");
  await me.press("Export");
  await me.download(/^List of moves/);
  await me.press("Not there?");
  await expect(page.locator("dialog textarea")).toHaveValue(/h8 ?i9/);
});

test("a browser that is too old is told so @online", async ({ newcomer, page }) => {
  await page.addInitScript(() => delete HTMLElement.prototype.inert);
  await page.goto(newcomer.url);
  await expect(newcomer.alert).toContainText("too old");
  await expect(page.locator("#page")).toHaveCount(0);
});

test("the site guards what there is to lose @site @online", async ({ newcomer: me, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.asked = true);
  });
  const reminder = page.locator(".reminder");
  await me.visit();
  await me.press("History", "Play");
  expect(await page.evaluate(() => window.asked)).toBeUndefined();

  await playThreeGames(me);
  await expect(reminder).toContainText("once Sparring is installed");
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await me.audit();
  await me.press("Dismiss");
  await expect(reminder).toHaveCount(0);

  await page.clock.setSystemTime(Date.now() + 31 * 24 * 60 * 60 * 1000);
  await me.reload();
  await me.press("Play");
  await expect(reminder).toContainText("3 games and studies are in no backup yet");
  const backup = await me.download("Export all");
  await expect(reminder).toHaveCount(0);

  // What has just come from a backup is in one.
  await me.press("History", "Delete", "Delete");
  await me.importBackup(backup);
  await me.flip("Bring back what was deleted");
  await me.confirmImport();
  await expect(me.main).toContainText("3 games");
  await page.clock.setSystemTime(Date.now() + 62 * 24 * 60 * 60 * 1000);
  await me.reload();
  await me.press("Play");
  await expect(reminder).toHaveCount(0);
});

for (const [locale, lang, start] of [
  ["zh-CN", "zh-Hans", "开始"],
  ["zh-TW", "zh-Hant", "開始"],
  ["zh-Hans-HK", "zh-Hans", "开始"],
  ["ja-JP", "ja", "はじめる"],
  ["de-DE", "en", "Start"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser in ${locale} gets the page in ${lang} @native`, async ({ me, page }) => {
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await me.press(start);
      await expect(page.locator(".board")).toBeVisible();
    });
  });
}
