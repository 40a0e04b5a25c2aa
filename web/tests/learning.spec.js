import { expect, test } from "./fixtures.js";

/** Takes each step of the hint, and plays the point that it ends on. */
async function followHint(me) {
  const point = me.page.getByRole("gridcell", { name: /Hint$/ });
  await me.press("Hint");
  await me.press("More help");
  await me.press("Show me");
  await me.play(String(await point.getAttribute("data-point")));
  await expect(me.headline).not.toHaveText("Thinking…");
}

test("a newcomer is offered the first lesson, which stays finished", async ({ me, page }) => {
  await me.press("First lesson");
  await expect(me.main).toContainText("Five stones in a row win.");
  await me.audit();
  await me.play("a1");
  await expect(me.stones).toHaveCount(8);
  await me.play("g5");
  await expect(me.stones).toHaveCount(9);
  await me.press("Try it");
  await me.play("a1");
  await expect(me.headline).toHaveText("Not that one");
  await me.reload();
  for (;;) {
    await followHint(me);
    await expect(me.headline).toHaveText(/That’s it!|finished/);
    if (await me.button("Next step").count()) break;
    await me.press("Next");
  }
  await me.press("Course", "Lessons");
  await me.audit();
  await me.reload();
  await expect(me.button(/^1\. Five in a row/)).toContainText("Finished");
  await page.getByRole("navigation").getByText("Play").click();
  await expect(me.main).toContainText("Which game?");
  await expect(me.button("First lesson")).toHaveCount(0);
  await me.press("Start");
  await expect(me.main).toContainText("Get five in a row");
});

test("the coach marks a three, offers a take-back, and hints in steps", async ({ me, page }) => {
  await me.playOn("rule=freestyle&size=15&moves=h8c2m13d2m3e2", "Level 5");
  await me.flip("Coach");
  await expect(page.locator(".mark.fault")).toHaveCount(3);
  await me.play("h12");
  await expect(me.headline).toHaveText("Careful: that move loses");
  await expect(me.main).toContainText("open three c2–e2");
  await me.audit();
  await me.press("Take it back", "Hint");
  await expect(me.main).toContainText("The other side has a dangerous three.");
  await me.press("More help");
  await expect(page.locator(".mark.look")).toHaveCount(3);
  await me.press("Show me");
  await expect(page.getByRole("gridcell", { name: /^[bf]2, Hint/ })).toBeVisible();
});

test("a review explains a mistake, and lets it be tried again", async ({ me, page }) => {
  await me.playOn("rule=freestyle&size=15&moves=h8h9i8i9j8a1k8g8", "Two people");
  await me.play("l8");
  await me.press("Review");
  await expect(page.locator(".story")).toContainText("made a four that was open at both ends.");
  await me.audit();
  await me.press("See where it turned");
  await expect(me.main).toContainText("This move decided the game.");
  await me.press(/6\. a1/);
  await expect(me.main).toContainText("This left the open three h8–j8 unanswered.");
  await expect(page.locator(".mark.fault")).toHaveCount(3);
  await me.press("One move on in the line", "One move on in the line");
  await expect(page.locator(".ghost")).toHaveCount(2);
  await me.audit();
  for (let tries = 0; tries < 2; tries++) {
    await me.press("Try again");
    await me.play("a1");
    await expect(me.headline).toHaveText(/^a1: /);
    await expect(page.locator(".ghost")).toHaveCount(0);
    await me.press("One move on in the line");
  }
  await me.press("Try again");
  await expect(me.stones).toHaveCount(5);
  await me.play("g8");
  await expect(me.headline).toHaveText(/^g8: /);
  await me.press("Back to the game");
  await expect(me.headline).toHaveText(/^a1: /);
});

test("a missed win shows in the progress, and becomes a puzzle", async ({ me, page }) => {
  await me.playOn("rule=freestyle&size=15&moves=h8g8i8a1j8c1k8e1", "Level 5");
  await me.play("o15");
  await me.press("Resign", "Resign", "Learn");
  await me.press("Progress");
  await expect(page.locator(".weakness", { hasText: "Five in a row" })).toContainText("once");
  await me.audit();
  await me.press("Puzzles");
  await page.getByText("From your games").click();
  await me.audit();
  await me.press("Puzzle 1");
  await me.play("a15");
  await expect(me.headline).toHaveText("Not that one");
  await expect(page.locator(".ghost")).toHaveCount(2);
  await me.audit();
  await me.play("l8");
  await expect(me.headline).toHaveText("Solved!");
});

test("a theme's puzzle counts its moves down, and stays solved", async ({ me, page }) => {
  await me.visit("#/puzzles");
  await page.getByText("Four-three").click();
  await me.press("Practise these");
  for (const task of ["in 3 moves", "in 2 moves", "with one move"]) {
    await expect(me.main).toContainText(task);
    await followHint(me);
  }
  await expect(me.headline).toHaveText("Solved!");
  await me.press("Next puzzle");
  await expect(page.locator(".caption")).toContainText("Four-three");
  await me.press("All puzzles");
  await me.reload();
  await expect(page.locator("summary", { hasText: "Four-three" })).toContainText(/\D1 \/ \d+/);
});
