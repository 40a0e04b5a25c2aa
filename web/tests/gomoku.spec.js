import { expect, test } from "./fixtures.js";
import { Visitor } from "./visitor.js";

test("one click starts a game, and it survives a reload", async ({ me, page }) => {
  await expect(page.getByRole("radio", { name: "Even match" })).toBeChecked();
  await me.audit();
  await me.press("Start");
  await me.play("h8");
  await expect(me.spoken).toContainText(/White played \w+\. Your turn/);
  await me.reload();
  await expect(me.stones).toHaveCount(2);
  await me.press("Undo");
  await expect(me.stones).toHaveCount(0);
  await me.press("Redo", "Hint");
  await expect(me.stones).toHaveCount(2);
  await expect(page.getByRole("gridcell", { name: "Hint" })).toHaveCount(1);
  await me.press("Settings");
  await me.flip("Move numbers");
  await me.press("Close");
  await expect(page.locator(".board .number")).toHaveText(["1", "2"]);
  await me.audit();
  await me.press("Resign", "Resign");
  await expect(me.headline).toHaveText("The computer wins");
});

test("the computer plays first, and finishes a careless player", async ({ me, page }) => {
  await me.choose("Pick a level", /^8$/);
  await me.start("Gomoku", "Pick a level", "White, second");
  await me.playOut("a1 o1 a15 o15 a8 o8 h1 h15");
  await expect(me.headline).toHaveText("The computer wins");
  await expect(page.locator(".strike")).toHaveCount(1);
});

test("two people play to five, and undo leaves nothing of the win", async ({ me, page }) => {
  await me.start("Gomoku", "Two people");
  await me.play("h8 a1 i8 a2 j8 a3 k8 a4 o15");
  await me.cell("h8").click();
  await expect(me.alert).toHaveText("There is already a stone on h8.");
  await me.play("a5");
  await expect(me.headline).toHaveText("White wins");
  await me.press("Undo", "Undo");
  await expect(page.locator(".strike")).toHaveCount(0);
  await me.play("l8");
  await expect(me.headline).toHaveText("Black wins");
  await me.cell("a5").click();
  await expect(me.stones).toHaveCount(9);
});

test("fouls and overlines are explained", async ({ me }) => {
  await me.playOn("rule=renju&size=15&moves=h8g6f6g5f7g4h7g3g2a1", "Two people");
  await expect(me.cell("g7")).toHaveAccessibleName("g7, Forbidden to black: a double three");
  await me.play("g7");
  await expect(me.alert).toContainText("two open threes at once");
  await expect(me.stones).toHaveCount(10);

  await me.playOn("rule=standard&size=15&moves=e8a1f8a3g8a5i8a7j8a9", "Two people");
  await me.play("h8");
  await expect(me.main).toContainText("6 in a row do not win under this rule");
  await expect(me.headline).toHaveText("White to move");
});

test("a finger taps and then confirms, and a mouse just clicks", async ({ me }) => {
  await me.start("Gomoku", "Two people");
  if (me.touch) {
    await me.cell("g7").tap();
    await me.cell("h8").tap();
    await expect(me.stones).toHaveCount(0);
    await me.press("Play h8");
  } else {
    await me.cell("h8").click();
  }
  await expect(me.cell("h8")).toHaveAccessibleName("h8, Black");
  await expect(me.stones).toHaveCount(1);
});

test("the keyboard alone plays a whole game", async ({ me, page }) => {
  await page.getByRole("radio", { name: "Even match" }).focus();
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(me.cell("h8")).toBeFocused();
  const pair = ["Enter", "ArrowDown", " ", "ArrowUp", "ArrowRight"];
  for (const key of [...pair, ...pair, ...pair, ...pair, "Enter"]) await page.keyboard.press(key);
  await expect(me.spoken).toContainText("Black played l8. Black wins");
  await page.keyboard.press("Tab");
  await expect(me.button("Play again")).toBeFocused();
});

test("a long think can be hurried or taken back", async ({ me, page }) => {
  await me.choose("Master");
  await me.options();
  await page.getByLabel("Thinking time").selectOption("30 seconds");
  await me.press("Start");
  await me.play("h8");
  await me.press("Hurry");
  await expect(me.stones).toHaveCount(2);
  await me.play("a1");
  await expect(me.headline).toHaveText("Thinking…");
  await me.press("Undo");
  await expect(me.headline).toHaveText("Your turn");
  await expect(me.stones).toHaveCount(2);
});

test("swap2 lets the person choose a colour, and its stones are not judged", async ({
  me,
  page,
}) => {
  await me.choose("Pick a level");
  await me.options();
  await page.getByLabel("Opening rule").selectOption("Swap2");
  await me.choose("I reply");
  await me.press("Start");
  await expect(me.headline).toHaveText("Choose a colour");
  await expect(me.stones).toHaveCount(3);
  await me.press("Take black");
  await expect(me.stones).toHaveCount(4);
  await expect(page.locator(".player.active")).toHaveText("YouBlack");

  await me.press("Resign", "Resign", "Review", "First", "Forward", "Forward", "Forward");
  await expect(me.headline).toContainText("Opening move");
  await me.press("Forward");
  await expect(me.headline).toHaveText(/: (Best move|Good move|Mistake|Blunder)$/);
});

test("someone who keeps missing a win against the placebo is nudged, then shown", async ({
  me,
  page,
}) => {
  await me.playOn("black=f12g12h12i12f8g8h8i8f4g4h4i4&white=e10k10e6k6&turn=black", "Let me win");
  const hint = page.getByRole("gridcell", { name: "Hint" });
  for (const point of ["a1", "o1", "a15", "o15", "a8"]) {
    await expect(me.headline).toHaveText("Your turn");
    if ((await hint.count()) === 0) await me.play(point);
    if (await me.button("Play on anyway").count()) await me.press("Play on anyway");
  }
  await expect(me.spoken).toContainText("Look closely");
  await me.play(String(await hint.getAttribute("data-point")));
  await expect(me.headline).toHaveText("You win!");
});

test("two tabs keep to one game", async ({ me, context }) => {
  await me.start("Gomoku", "Two people");
  const twin = new Visitor(await context.newPage(), me.url, me.touch);
  await twin.visit();
  await me.play("h8");
  await twin.play("a1");
  await expect(twin.cell("h8")).toHaveAccessibleName("h8, Black");
  await expect(twin.alert).toContainText("another tab");
  await twin.play("a1");
  await me.reload();
  await expect(me.cell("a1")).toHaveAccessibleName("a1, White");
  await expect(me.stones).toHaveCount(2);
});

test("soosyrv shows its zones and offers, under a clock that a reload does not stop", async ({
  me,
  page,
}) => {
  await me.choose("Two people");
  await me.options();
  await me.choose("Renju");
  await page.getByLabel("Opening rule").selectOption("Soosyrv-8");
  await page.getByLabel("Clock").selectOption("5 min + 5 s a turn");
  await me.press("Start");
  await me.play("h8 a1");
  await expect(me.alert).toContainText("dimmed");
  await expect(page.locator(".zone")).toBeVisible();
  await me.play("h9 h10");
  await expect(me.headline).toHaveText("Player 2: Choose a colour");
  await me.press("Take white");
  await me.play("h7");
  await me.audit();
  await me.press("2", "Take black");
  await me.play("g8 i8");
  await expect(me.alert).toContainText("i8 is the same move as g8");
  await me.play("g9");
  await me.reload();
  await expect(me.cell("g9")).toHaveAccessibleName("g9, Offered");
  const timer = page.locator(".active .clock");
  await expect(timer).not.toHaveText(await timer.innerText());
  await me.play("g9");
  await me.press("Agree a draw", "Agree a draw");
  await expect(me.headline).toHaveText("A draw");
  await me.press("History");
  await expect(page.locator("ul.games li")).toContainText("Soosyrv-8 · Kansei (D1)");
});

test("a named opening is practised, and its score kept", async ({ me, page }) => {
  await me.options();
  await me.choose("Renju");
  await me.press("Practise an opening");
  await me.audit();
  await me.press(/^Practise Kagetsu \(D4\) as White. Won 0/);
  await expect(me.stones).toHaveCount(3);
  await me.press("Resign", "Resign");
  await page.goBack();
  await expect(
    me.button(/^Practise Kagetsu \(D4\) as White. Won 0, drawn 0, lost 1/),
  ).toBeVisible();
});

test("the network's first impression is shown beside the search's choice", async ({ me, page }) => {
  await me.start("Gomoku", "Two people");
  await me.play("h8 a1 i8 a15 j8");
  await me.press("How it thinks");
  await expect(page.locator(".glance li").first()).toContainText(/^[gk]8/);
  await expect(me.main).toContainText(/The search (agrees|prefers)/);
  await expect(page.locator(".mark.heat")).not.toHaveCount(0);
  await me.audit();
  await me.press("Back");
  await expect(me.stones).toHaveCount(4);
});

test("renju asks exactly five of black alone", async ({ me }) => {
  await me.start("Gomoku", "Two people", /^Renju/);
  await expect(me.main).toContainText("Get exactly five in a row");
  await me.play("h8");
  await expect(me.main).toContainText("Get five or more in a row");
});

test("the clock stops while the page is hidden", async ({ me, page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await me.options();
  await page.getByLabel("Clock").selectOption({ index: 1 });
  await me.press("Start");
  await me.play("h8");
  await expect(me.headline).toHaveText("Your turn");
  await setHidden(true);
  await me.settle();
  const clock = page.locator(".player.active .clock");
  const left = await clock.innerText();
  await page.waitForTimeout(2500);
  await expect(clock).toHaveText(left);
  await setHidden(false);
  await expect(clock).not.toHaveText(left);
});

test("the clock stops while the device sleeps @site @online", async ({ me, page, browser }) => {
  await me.options();
  await page.getByLabel("Clock").selectOption({ index: 1 });
  await me.press("Start");
  await me.play("h8");
  await expect(me.headline).toHaveText("Your turn");
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  // Like a closed lid, this stops the page without telling it.
  for (const { id } of renderers) process.kill(id, "SIGSTOP");
  await new Promise((wake) => setTimeout(wake, 25_000));
  for (const { id } of renderers) process.kill(id, "SIGCONT");
  await me.play("a1");
  await expect(page.locator(".player .clock").first()).toHaveText(/^(1:0|0:[45])\d$/);
});

test("two people are asked who resigns, and an earlier game can be continued", async ({
  me,
  page,
}) => {
  await me.start("Gomoku", "Two people");
  await me.play("h8");
  await me.press("New game", "Start");
  await me.play("a1");
  await me.press("Resign", "Black");
  await expect(me.headline).toHaveText("White wins");
  await me.press("New game", "Continue");
  await expect(page.locator("[data-point=h8]")).not.toHaveClass(/empty/);
});

test("a review is where it was after a reload", async ({ me, page }) => {
  await me.start("Gomoku", "Two people");
  await me.play("h8 a1 i8 a3 j8 a5 k8 a7 l8");
  await me.press("Review");
  await page.locator("svg.chart").waitFor();
  await me.press("Back", "Back");
  await me.reload();
  await expect(page.locator("svg.chart")).toHaveCount(1, { timeout: 1 });
  await expect(me.stones).toHaveCount(7);
});
