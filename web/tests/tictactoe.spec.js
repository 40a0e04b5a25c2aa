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
