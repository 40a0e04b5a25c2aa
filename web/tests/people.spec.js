import { expect, test } from "./fixtures.js";

test("each profile has its games and rating, and a backup brings them back", async ({
  me,
  page,
}) => {
  const name = "<b>Mei</b>";
  await me.press("Player");
  await page.getByLabel("Someone new").fill(name);
  await me.audit();
  await me.press("Add");
  await me.start("Tic-tac-toe", "Even match");
  await me.playOut("b2");
  await expect(me.main).toContainText("Provisional rating");
  await me.press("History");
  await expect(page.getByRole("img", { name: /^Rating over/ })).toBeVisible();
  await me.audit();
  const backup = await me.exportAll();

  await me.press("Delete", "Delete");
  await expect(me.main).toContainText("0 games");
  await me.importBackup("not a backup");
  await expect(me.alert).toContainText("not a Sparring backup");
  await me.importBackup(backup);
  await expect(page.getByRole("dialog")).toContainText("It has 1 game that someone deleted");
  await me.audit();
  await me.flip("Bring back what was deleted");
  await me.confirmImport();
  await expect(me.alert).toContainText("That includes 1 game that had been deleted here");
  await me.press("History", "Replay");
  await expect(me.button("1 b2")).toBeVisible();

  await me.press(name, "Player", "History");
  await expect(me.main).toContainText("0 games");
});

test("neither Back nor a reload nor another tab changes who is playing", async ({ me, page }) => {
  await me.addPlayer("Ann");
  await me.start("Tic-tac-toe", "Master");
  await me.playOut("b2");
  await me.addPlayer("Bo");
  await page.goBack();
  await expect(me.alert).toContainText("That game belongs to Ann");
  await expect(me.person).toHaveText("Bo");

  const other = await me.secondTab();
  await other.press("Bo", "Ann");
  await me.reload();
  await expect(me.person).toHaveText("Bo");

  await me.start("Rock-paper-scissors", "Master");
  await other.press("Ann", "Delete Bo", "Delete");
  await me.press(/^Rock/);
  await expect(me.alert).toContainText("has been deleted");
  await expect(page.locator("dialog li")).toHaveText([/^Player/, /^Ann/]);
});

test("a message stays behind with its screen and its player", async ({ me }) => {
  for (const leave of [() => me.press("History"), () => me.addPlayer("Ann")]) {
    await me.visit("#/analysis?rule=freestyle&size=15&moves=h8");
    await me.play("h8");
    await expect(me.alert).toContainText("already a stone");
    await leave();
    expect(await me.alert.count()).toBe(0);
  }
});

test("a finished rated game stands, and going back makes a copy", async ({ me, page }) => {
  await me.start("Tic-tac-toe", "Master");
  await me.play("b2");
  await me.press("Resign", "Resign", "Undo");
  await expect(me.alert).toContainText("unrated copy");
  await me.press("Redo", "History");
  await expect(me.main).toContainText("2 games");
  await expect(page.getByRole("img", { name: /^Rating over 1 game, from 800/ })).toBeVisible();
});

test("a rating that moves against the result is explained @native", async ({ me }) => {
  const afterResigning = (after) =>
    me.page.evaluate(async (after) => {
      const { aftermath } = await import("/js/widgets/table.js");
      const { patch } = await import("/js/dom.js");
      const board = { ending: { type: "resigned", winner: "white" } };
      const box = document.createElement("div");
      patch(box, aftermath({ board, result: "loss", rating: { before: 800, after } }));
      return [...box.querySelectorAll(".remark")].map((remark) => remark.textContent);
    }, after);
  expect(await afterResigning(850)).toEqual([
    "Your rating is now 850 (+50).",
    "A rating weighs your moves as well as the result.",
  ]);
  expect(await afterResigning(750)).toEqual(["Your rating is now 750 (−50)."]);
  expect(await afterResigning(550)).toEqual([
    "Your rating is now 550 (−250).",
    "It moves faster while your games keep surprising it.",
  ]);
});

test("the Analysis tab asks before it makes a game unrated", async ({ me, page }) => {
  await me.start("Tic-tac-toe", "Even match");
  await me.press("Analysis");
  await expect(page.getByRole("dialog")).toContainText("no longer be rated");
  await me.press("Cancel");
  await expect(me.main).toContainText("Rated");
});

test("a double tap on a bin deletes nothing", async ({ me, page }) => {
  await me.start("Tic-tac-toe", "Two people");
  await me.play("b2");
  await me.press("History");
  await me.button("Delete").evaluate(async (bin) => {
    bin.click();
    while (!document.querySelector("dialog .danger")) await new Promise(requestAnimationFrame);
    document.querySelector("dialog .danger").click();
  });
  await me.press("Cancel");
  await expect(page.locator("ul.games li")).toHaveCount(1);
});

test("a dropped backup is offered for import, and goes in at any size", async ({ me, page }) => {
  await me.press("Analysis", "Open");
  await me.upload("Choose a file", `(;GM[4]SZ[15];B[hh];W[ii]C[${"长".repeat(2 ** 21)}];B[aa])`);
  await expect(page.locator(".study")).toContainText("upload");
  await me.press("History");
  const backup = String(await me.exportAll());
  await me.press("Analysis", "Studies", "Delete upload", "Delete");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "mine.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, backup);
  await me.flip("Bring back what was deleted");
  await me.confirmImport();
  await expect(me.alert).toContainText("Imported");
  await expect(me.button(/^upload/)).toBeVisible();
});

test.describe("in a Chinese browser at night", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the page follows the browser until it is told otherwise", async ({ me, page }) => {
    const root = page.locator("html");
    await expect(root).toHaveAttribute("lang", "zh-Hans");
    await expect(root).toHaveAttribute("data-theme", "dark");
    await me.audit();
    await me.choose("井字棋", "双人对弈");
    await me.press("开始");
    await me.play("a3 b3 c3 a2 b2 a1 b1 c2 c1");
    await expect(me.headline).toHaveText("X 方获胜");
    await me.press("复盘");
    await expect(me.main).toContainText("X 方胜率");
    await me.audit();
    await me.press("设置");
    await me.choose("浅色");
    await me.page.getByLabel("语言").selectOption({ label: "English" });
    await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
    await me.reload();
    await expect(root).toHaveAttribute("data-theme", "light");
    await expect(me.button("History")).toBeVisible();
  });
});
