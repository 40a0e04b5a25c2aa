import { expect, test } from "./fixtures.js";

async function linkOf(me) {
  await me.press("Send the link");
  const link = await me.page.getByRole("textbox").inputValue();
  await me.audit();
  await me.page.keyboard.press("Escape");
  return link;
}

test("two people pass a game back and forth as links @site @online", async ({ me, page }) => {
  await me.choose("Two people", "By link");
  await me.audit();
  await me.press("Start");
  await me.play("h8");
  await me.audit();
  const first = await linkOf(me);

  const friend = await me.friendAt(first);
  await friend.play("i9");
  const second = await linkOf(friend);
  await page.goto(second);
  await me.play("g7");
  const third = await linkOf(me);
  await friend.press("Paste their link");
  await friend.page.getByRole("textbox").fill(`Your move! ${third} :)`);
  await friend.press("Open");
  await expect(friend.stones).toHaveCount(3);

  await page.goto(second);
  await expect(me.main).toContainText("That link is from earlier in the game.");
  await page.goto(third.replace("g7", "g8"));
  await expect(me.main).toContainText("That link has been cut short or changed.");
  await me.press("Continue");
  await me.reload();
  await expect(me.stones).toHaveCount(3);
  await friend.press("History");
  await expect(friend.main).toContainText("Friend · 3 moves");

  await friend.press("Continue", "Resign", "Resign");
  await expect(friend.main).toContainText("They do not know yet.");
  await friend.audit();
  await friend.press("History", "View");
  await page.goto(await linkOf(friend));
  await expect(me.headline).toHaveText("You win!");
  await expect(me.main).toContainText("If you play again, they begin");
  await expect(me.button(/Play again|Send the link/)).toHaveCount(0);
  await me.audit();
  await friend.press("Play again");
  await friend.play("h8");
  await page.goto(await linkOf(friend));
  await expect(me.main).toContainText("A friend is playing you by link.");

  await me.addChild("Even match");
  await page.goto(first);
  await expect(me.alert).toContainText("That link is for a grown-up.");
});
