import { expect, test } from "./fixtures.js";

test("a child follows the map to a treasure, and never learns who played", async ({ me, page }) => {
  test.slow();
  await me.press("History");
  await me.addChild("Let me win");
  await expect(me.button("Pip, not yet")).toBeDisabled();
  await me.audit();
  await me.press("Go on");
  for (const positions of [3, 4]) {
    await me.press("Try it");
    for (let solved = 0; solved < positions; solved++) {
      await me.followHints("Next");
      await me.press("Next");
    }
  }
  await expect(me.main).toHaveAttribute("data-screen", "puzzle");
  await me.reload();
  await me.audit();
  while ((await me.main.getAttribute("data-screen")) === "puzzle") {
    await me.followHints("Next");
    await me.press("Next");
  }
  await expect(me.headline).toHaveText("Get five in a row!");
  await expect(page.locator(".coordinates")).toHaveCount(0);
  await me.followHints("Again");
  await expect(me.headline).toHaveText("You won! Look what you found!");
  await expect(page.locator(".praise")).toHaveText(/^You (made|finished|kept) /);
  await me.audit();

  const game = page.url().split("/").at(-1);
  await me.press("Go on");
  await me.audit();
  for (const hash of ["history", "analysis", "puzzles", `review/${game}`, `thinking/${game}`]) {
    await me.visit(`#/${hash}`);
    await me.reload();
    await expect(me.button("Five in a row, finished")).toBeVisible();
    expect(await page.content()).not.toMatch(/placebo|Let (me|them) win|rating/);
  }

  await me.press("For parents");
  await me.answerGate(1);
  await expect(page.getByRole("dialog")).toContainText("That was not it.");
  await me.audit();
  await me.answerGate();
  await expect(me.main).toContainText("Mia can finish a row of five.");
  await expect(me.main).toContainText("Learning to block a row of four.");
  await expect(page.getByRole("radio", { name: "Let me win" })).toBeChecked();
  await me.audit();
  await me.press("Their games");
  await expect(me.main).toContainText("Let me win");
  await me.press("Hand back to Mia");
  await page.goBack();
  await me.settle();
  await expect(me.button("For parents")).toBeVisible();
  await expect(me.main).not.toContainText("Let me win");
});

test("a child plays the other games and a lesson, and a parent gets back", async ({ me, page }) => {
  await me.addChild("An honest opponent");
  await me.choose("Rock-paper-scissors");
  await me.press("Pip");
  await me.audit();
  while (!(await me.button("Again").count())) await me.press("Rock");
  await expect(me.main).not.toContainText(/seal|[0-9a-f]{8}/);
  await me.press("Home");
  await me.choose("Tic-tac-toe");
  await me.press(/^Pip/);
  await me.play("b2");
  await me.press("Home");
  await me.choose("Gomoku");
  await me.press("Five in a row", "Try it");
  await me.audit();
  await me.press("Home");
  await me.choose("Tic-tac-toe");
  await me.audit();
  await me.press("Continue");
  await expect(me.stones).toHaveCount(2);
  await me.press("Home", /^Pip/);
  await expect(me.stones).toHaveCount(2);

  const other = await me.secondTab();
  await other.press("For parents");
  await other.answerGate();
  await other.person.click();
  await other.press("Player");
  await expect(other.main).toContainText("How should I play?");
  await me.reload();
  await expect(page.getByRole("heading", { name: "Pip" })).toBeVisible();
});

test("a parent's banner leaves a short screen to the review", async ({ me, page }) => {
  await me.addChild("Let me win");
  await me.choose("Tic-tac-toe");
  await me.press("Pip");
  await me.followHints("Again");
  await me.press("Home", "For parents");
  await me.answerGate();
  await me.press("Their games", "Review");
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(me.button("Hand back to Mia")).toBeVisible();
  await page.setViewportSize({ width: 320, height: 553 });
  await expect(me.button("Hand back to Mia")).toBeHidden();
  await me.press("History");
  await expect(me.button("Hand back to Mia")).toBeVisible();
});

test("stones click and instructions are spoken, unless the sound is off", async ({ me, page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.heard.push("tone");
      start.call(this, time);
    };
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
    speechSynthesis.speak = ({ text }) => window.heard.push(text);
  });
  const heard = () => page.evaluate(() => [...new Set(window.heard.splice(0))]);
  await me.reload();
  await me.addChild("Even match");
  await me.press("Together", "Start");
  await me.play("e5");
  const invitation = "Let’s learn something new! Tap the green button.";
  expect(await heard()).toEqual([invitation, "Get five in a row!", "tone"]);
  await me.press("Turn the sound off", "Undo");
  await me.play("e5");
  await expect(me.stones).toHaveCount(1);
  expect(await heard()).toEqual([]);
});

test("a double tap on a character does not also place a stone", async ({ me, page }) => {
  await me.addChild("Even match");
  await me.choose("Tic-tac-toe");
  const { x, y, width, height } = await me.button("Pip").boundingBox();
  const at = [x + 0.9 * width, y + height / 2];
  await page.mouse.click(...at);
  await page.locator("[data-placing]").waitFor();
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).className, at)).toContain(
    "cell",
  );
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await me.settle();
  await expect(me.stones).toHaveCount(0);
});

test("a child plays a parent with extra stones, on points that a finger can hit", async ({
  me,
}) => {
  await me.addChild("Even match");
  await me.press("Together");
  await me.choose("3");
  await me.audit();
  await me.press("Start");
  await me.page.setViewportSize({ width: 360, height: 700 });
  expect((await me.cell("f6").boundingBox()).width).toBeGreaterThan(28);
  await me.play("a1 k1 a2 k2 a3 k3 a4 k4 a5");
  await expect(me.stones).toHaveCount(12);
  await expect(me.headline).toHaveText("Black wins");
  await me.audit();
  await me.reload();
  await me.press("Again");
  await expect(me.stones).toHaveCount(3);
});
