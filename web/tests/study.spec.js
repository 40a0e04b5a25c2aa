import { expect, test } from "./fixtures.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const RECORD = `(;GM[4]SZ[15]PB[${MARKUP}]PW[小明];B[hh]C[${MARKUP}](;W[ig];B[jf])(;W[gg]))`;

test("a record opens with its variations, and leaves in every form", async ({ me, page }) => {
  await me.press("Analysis", "Open");
  await page.getByRole("textbox").fill("h8 h8");
  await me.press("Open the text");
  await expect(me.alert).toContainText("move 2). There is already a stone on h8.");
  await page.getByRole("textbox").fill("(;SZ[15];B[hh];W[hh])");
  await me.press("Open the text");
  await expect(me.main).toContainText("move 2: There is already a stone on h8.");
  await expect(me.main).not.toContainText("If the rule is wrong");
  await me.press("Open");
  await me.upload("Choose a file", RECORD);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(`${MARKUP} – 小明`);
  await me.press("1 h8");
  await expect(page.locator(".comment")).toHaveText(MARKUP);
  await me.audit();
  await me.press("2 g9");
  await me.play("a1");

  await me.press("Export");
  await me.audit();
  const link = await page.getByLabel("Link to this position").inputValue();
  expect(String(await me.download(/^SGF/))).toMatch(/小明.*W\[ig\].*W\[gg\].*B\[ao\]/s);
  await me.press("Export");
  expect(String(await me.download(/^List of moves/)).trim()).toBe("h8 i9 j10");
  await expect(me.alert).toContainText("variations");
  await me.press("Export");
  expect(String((await me.download(/^Picture/)).subarray(1, 4))).toBe("PNG");

  await page.goto("about:blank");
  await page.goto(link);
  await expect(me.cell("a1")).toHaveAccessibleName("a1, Black");
  await page.keyboard.press("ArrowLeft");
  await expect(me.stones).toHaveCount(2);
});

test("a library is annotated, rearranged and saved for RenLib", async ({ me, page }) => {
  await me.press("Analysis", "Open");
  await me.upload("Choose a file", "(;GM[4]SZ[15];B[hh];W[hg];B[ig]LB[gi:甲](;W[gi])(;W[jf]))");
  await expect(me.cell("g7")).toHaveAccessibleName("g7, 甲");
  await me.press("Change the rule", /^Renju/);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Kagetsu (D4)");
  await me.press("4 j10", "More edits", "Make this the main line", "Comment");
  await page.getByRole("textbox").fill("The quiet way");
  await page.keyboard.press("Escape");
  await me.press("Labels and marks");
  await me.play("a1 a2");
  await me.choose("Triangle");
  await me.play("h8");
  await me.audit();
  await me.press("Done", "Undo the last edit");
  await me.reload();
  await expect(me.cell("a2")).toHaveAccessibleName("a2, B");
  await expect(page.locator(".mark.triangle")).toHaveCount(0);

  await me.press("First");
  await page.getByText("Search the comments").click();
  await page.getByLabel("Text").fill("QUIET");
  await me.press("Search", /^The quiet way/);
  await expect(me.stones).toHaveCount(4);
  await me.audit();
  await me.press("Export", /^RenLib/, "Export");
  await expect(page.getByRole("dialog")).toContainText("would be garbled");
  expect(String(await me.download("Export"))).toMatch(/RenLib.*The quiet way/s);
});

test("a library that renju cuts short says so, and opens whole as freestyle", async ({
  me,
  page,
}) => {
  await me.visit("#/analysis?rule=freestyle&size=15&moves=h8a1g8a3i9a5i10a7i8a9");
  await me.press("Export", /^RenLib/);
  const library = await me.download("Export");
  await me.press("Open");
  await me.upload("Choose a file", library);
  await expect(me.main).toContainText("If the rule is wrong");
  await me.press("Open");
  await page.getByLabel("RenLib").selectOption({ label: "Freestyle" });
  await me.upload("Choose a file", library);
  await expect(me.button("10 a9")).toBeVisible();
  await expect(me.main).not.toContainText("left out");
});

test("a study's file has the name that the page announces", async ({ me, page }) => {
  await me.press("Analysis");
  await me.play("h8");
  await me.press("Rename Unnamed study");
  await page.getByRole("textbox").fill("Round 1: Ann/Bo");
  await me.press("Save", "Export");
  const download = page.waitForEvent("download");
  await me.press(/^SGF/);
  expect((await download).suggestedFilename()).toBe("Round 1_ Ann_Bo.sgf");
  await expect(me.alert).toContainText("Round 1_ Ann_Bo.sgf");
});

test("a comment that another tab got in ahead of is offered again", async ({ me, page }) => {
  await me.press("Analysis");
  await me.play("h8");
  await me.press("Comment");
  await page.getByLabel("On this position").fill("mine");
  const other = await me.secondTab();
  await other.press("Analysis", "Comment");
  await other.page.getByLabel("On this position").fill("theirs");
  await other.press("Done");
  await me.press("Done");
  await expect(page.getByLabel("On this position")).toHaveValue("theirs\n\nmine");
  await me.press("Done");
  await expect(page.locator(".comment")).toHaveText("theirs mine");
});

test("a comment on a move that another tab deleted is not lost", async ({ me, page }) => {
  await me.press("Analysis");
  await me.play("h8 i9");
  await me.press("Comment");
  await page.getByLabel("On this position").fill("mine");
  const other = await me.secondTab();
  await other.press("Analysis", "More edits", "Delete this move and what follows");
  await me.press("Done");
  await expect(page.getByRole("dialog")).toContainText("Another tab deleted the move");
  await me.press("Done");
  await expect(me.stones).toHaveCount(1);
  await expect(page.locator(".comment")).toHaveText("mine");
});

test("a comment stays with its study when a file is dropped on it", async ({ me, page }) => {
  await me.press("Analysis");
  await me.play("h8");
  await me.press("Comment");
  await page.getByLabel("On this position").fill("mine");
  await me.drop("a.b.sgf", "(;GM[4]SZ[15];B[aa])");
  await expect(page.locator(".study strong")).toHaveText("a.b");
  await expect(page.locator("dialog, .comment")).toHaveCount(0);
  await me.press("Studies", /^h8/, "1 h8");
  await expect(page.locator(".comment")).toHaveText("mine");
});

test("a double click makes one label or mark, and no dot hides it", async ({ me, page }) => {
  await me.press("Analysis");
  await me.drop("known.sgf", "(;GM[4]SZ[15];B[hh](;W[ig])(;W[hg]))");
  await me.press("1 h8", "Labels and marks");
  await me.cell("i9").dblclick();
  await me.play("h8");
  await me.choose("Triangle");
  await me.cell("a1").dblclick();
  await me.press("Done");
  await expect(me.cell("i9")).toHaveAccessibleName("i9, A");
  await expect(me.cell("h8")).toHaveAccessibleName("h8, Black, B");
  await expect(me.cell("a1")).toHaveAccessibleName("a1, Triangle");
  await expect(page.locator(".board circle.last")).toHaveCount(0);
  await expect(page.locator(".mark.branch[transform='translate(8.5 6.5)']")).toHaveCount(0);
});

test("a double click is one, though the browser rounds both to one time", async ({ me, page }) => {
  await me.press("Analysis", "Labels and marks");
  await me.cell("i9").hover();
  const { x, y, width, height } = await me.cell("i9").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const at = { x: x + width / 2, y: y + height / 2, button: "left", timestamp: Date.now() / 1000 };
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await devtools.send("Input.dispatchMouseEvent", { type, clickCount, ...at });
    }
  }
  await me.press("Done");
  await expect(me.cell("i9")).toHaveAccessibleName("i9, A");
});

test("a collection is filtered, and its games keep their own rule", async ({ me, page }) => {
  await me.press("Analysis", "Open");
  await me.upload("Choose a file", "(;SZ[15]PB[Ann];B[hh])(;SZ[15]RU[renju]PW[Bo];B[aa];W[bb])");
  await page.getByText("Filter", { exact: true }).click();
  await page.getByLabel("Player", { exact: true }).fill("bo");
  await me.press("Apply");
  await expect(page.locator(".found li")).toHaveCount(1);
  await me.audit();
  await me.press(/Bo/);
  await me.reload();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Renju 15×15 · ? – Bo");
});

test("the engine shows defences and level moves, and leaves points out", async ({ me, page }) => {
  await me.visit("#/analysis?rule=freestyle&size=15&moves=h8a1i8o1j8");
  await me.press("Show every defence");
  await expect(page.locator(".solution")).toContainText("hold (✓): 2.");
  await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".solution")).toBeInViewport();
  await expect(me.cell("g8")).toHaveAccessibleName("g8, Holds");
  await me.press("Back", "Exclude points");
  await me.play("g8 j8");
  await me.press("Done");
  await expect(page.locator(".lines li")).toHaveCount(3);
  await expect(page.locator(".lines span").first()).not.toHaveText(/^[gj]8/);
  await me.press("Balance: two moves");
  await expect(page.locator(".level li")).toHaveCount(5);
  await me.audit();
});

test("the search for best lines can be stopped", async ({ me, page }) => {
  // No win can be proved here, so the search does not end by itself.
  await me.visit("#/analysis?rule=renju&size=15&moves=h8h9");
  await expect(page.locator(".lines li")).toHaveCount(3);
  await me.press("Stop");
  await expect(me.button("Search again")).toBeVisible();
});

test("a study outlasts a review, a link and a second tab", async ({ me, page }) => {
  await me.press("Analysis");
  await me.play("h8 i9");
  await me.press("Back");
  await me.play("g7");
  await me.press("Rename Unnamed study");
  await page.getByRole("textbox").fill(MARKUP);
  await me.press("Save", "Review");
  await me.reload();
  await expect(me.main).toContainText("Black’s chances");
  await page.goBack();
  await expect(page.locator(".study strong")).toHaveText(MARKUP);

  const other = await me.secondTab();
  await other.press("Analysis");
  await other.play("a1");
  await me.play("b1");
  await me.visit("#/analysis?rule=renju&size=15&moves=c3");
  await expect(page.locator(".study")).toContainText("Add a move");
  await me.press("Studies");
  await me.audit();
  await me.press(/^<img.*15×15/, "Export");
  expect(String(await me.download(/^SGF/))).toMatch(/W\[ig\].*W\[gi\].*B\[ao\].*B\[bo\]/s);
});

test("records can be dropped and pasted", async ({ me, page }) => {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1. h8 i9 2. j10"], "game.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(me.button("3 j10")).toBeVisible();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "Ｈ８，Ｇ７");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(me.button("2 g7")).toBeVisible();
  await page.goBack();
  await expect(me.button("3 j10")).toBeVisible();
  await page.goBack();
  await expect(me.button("Start")).toBeVisible();
});

test("stones set up by hand get best lines and a forced win", async ({ me, page }) => {
  await me.press("Analysis", "Set up");
  await me.play("h8 i8 j8");
  await me.press("Done");
  await expect(page.locator(".lines li").first()).toContainText("Wins in 3");
  await expect(page.locator(".mark.best")).toHaveCount(1);
  await me.press("Is there a forced win?");
  await expect(page.locator(".solution")).toContainText(/Yes, by continuous fours: [gk]8/);
});

test("a choice made by pointer leaves the arrow keys to the moves", async ({ me, page }) => {
  await me.visit("#/analysis?rule=freestyle&size=15&moves=h8i9j8");
  await me.choose(/^1$/);
  await expect(page.getByRole("radio", { name: /^1$/ })).not.toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(me.stones).toHaveCount(2);
  await expect(page.getByRole("radio", { name: /^1$/ })).toBeChecked();
});

test("Back closes a dialog, and the set-up brush is put down", async ({ me, page }) => {
  await me.press("Analysis", "Set up");
  await me.person.click();
  await page.goBack();
  await expect(me.button("Start")).toBeVisible();
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.goForward();
  await expect(me.button("Set up")).toBeVisible();
});
