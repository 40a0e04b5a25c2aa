import { expect, test } from "./fixtures.js";

test("master cannot be beaten, and the cells show what each move leads to", async ({ me }) => {
  await me.start("Tic-tac-toe", "Your best");
  await me.flip("What each move leads to");
  await expect(me.cell("b2")).toHaveAccessibleName(
    "b2, Draw. Endings: 15,648 won, 4,608 drawn, 5,616 lost",
  );
  await me.audit();
  await me.playOut("c1 a3");
  await expect(me.headline).toHaveText(/A draw|The computer wins/);
});

test("the placebo discreetly does not win, and the history still names it", async ({ me }) => {
  await me.choose("Tic-tac-toe", "Let me win");
  await me.flip("Discreet");
  await me.press("Start");
  await expect(me.main).toContainText("Computer");
  await expect(me.main).not.toContainText(/Let me win|Hint|leads to/);
  await me.playOut("b2 a1 c3 a3 c1");
  await expect(me.headline).toHaveText(/You win!|A draw/);
  await me.press("Settings");
  await me.flip("Discreet");
  await me.press("Close", "History");
  await expect(me.main).toContainText("Let me win");
});
