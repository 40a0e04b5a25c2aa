import { expect, test } from "./fixtures.js";

test("the first screen offers the course's next step, through to a teaching game", async ({
  me,
  page,
}) => {
  await me.press("First lesson", "Try it");
  await me.visit("#/lesson/five/3");
  await me.play("e4");
  await me.press("Next step");
  await expect(page.getByRole("heading", { name: "Slanting rows and gaps" })).toBeVisible();
  await me.press("Play");
  await expect(me.main).toContainText("Lesson: Five in a row");
  await me.audit();

  await me.press("Learn");
  await me.audit();
  await page.getByRole("listitem").getByRole("button", { name: "Puzzles" }).first().click();
  await me.followHints("Next puzzle");
  await me.reload();
  await expect(page.getByRole("img", { name: "0 of the 3 needed" })).toBeVisible();
  await me.audit();
  await page.goBack();
  await page.getByRole("listitem").getByRole("button", { name: "Game" }).first().click();
  await expect(me.main).toContainText("This is a teaching game.");
  await me.audit();
  await me.followHints("Next step");
  await me.audit();

  const other = await me.secondTab();
  await other.press("Learn");
  await expect(other.button("Game Finished")).toBeVisible();
  await other.press("Progress");
  await expect(other.page.getByRole("heading", { name: "Puzzle rating" })).toBeVisible();
  await other.audit();
});

test("a lesson between tactics and winning says what a wrong move lacks", async ({ me }) => {
  await me.visit("#/lesson/block-and-build/0");
  await me.audit();
  await me.press("Try it");
  await me.play("a1");
  await expect(me.main).toContainText("open four");
  await me.audit();
  await me.visit("#/lesson/good-twos/1");
  await me.play("g7");
  await expect(me.main).toContainText("A good two has its stones side by side");
});

test("two people are offered the handicap that their last games call for", async ({ me, page }) => {
  for (const _ of [1, 2]) {
    await me.start("Gomoku", "Two people");
    await me.play("h8");
    await me.press("Resign", "Black", "New game");
  }
  await expect(me.main).toContainText("Your last games suggest 1.");
  await page.getByText("Your last games suggest 1.").scrollIntoViewIfNeeded();
  await me.audit();
  await me.press("Start");
  await expect(me.stones).toHaveCount(1);
  await expect(me.headline).toHaveText("Black to move");
});
