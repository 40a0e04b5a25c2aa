import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const OLD_BACKUP = new URL("../../crates/play/tests/app/backup-2.json", import.meta.url);

async function playOneMove(me) {
  await me.start("Tic-tac-toe", "Two people");
  await me.play("b2");
}

test("an import shows what it adds, and joins one person from two devices", async ({
  me,
  page,
}) => {
  const dialog = page.getByRole("dialog");
  await playOneMove(me);
  await me.press("History");
  await me.importBackup(readFileSync(OLD_BACKUP));
  await expect(dialog).toContainText(/This backup adds 4 players, 24 games, and 4 studies/);
  await me.press("Cancel");
  await expect(page.locator("ul.games li")).toHaveCount(1);

  await me.importBackup(readFileSync(OLD_BACKUP));
  await page.getByLabel("Who is Ann?").selectOption({ label: "The same as Player" });
  await expect(dialog).toContainText("adds 3 players");
  await me.audit();
  await me.confirmImport();
  await expect(page.locator("dialog .profiles li")).toHaveCount(4);
  await me.press("Close");
  await expect(page.locator("ul.games li").nth(2)).toBeVisible();

  await me.importBackup(readFileSync(OLD_BACKUP));
  await expect(dialog).toContainText("adds no player, game or study");
});

test("what was deleted stays out unless it is asked for", async ({ me, page }) => {
  await playOneMove(me);
  await me.press("History");
  const backup = await me.exportAll();
  await me.press("Delete", "Delete");
  await me.importBackup(backup);
  await expect(page.getByRole("dialog")).toContainText("1 game that someone deleted");
  await me.confirmImport();
  await expect(me.alert).toHaveText("Imported.");
  await expect(page.locator("ul.games li")).toHaveCount(0);
});

test("two players become one, in every tab", async ({ me, page }) => {
  await playOneMove(me);
  const other = await me.secondTab();
  await me.addPlayer("Ann");
  await playOneMove(me);
  await me.press("History", "Ann");
  await expect(page.locator("dialog .profiles li")).toHaveText([/1 game, last/, /1 game, last/]);
  await me.press("Merge two players");
  await me.audit();
  await me.press("Merge");
  await expect(page.getByRole("dialog")).toContainText(/Player \(1 game.* to Ann \(1 game/);
  await me.press("Merge");
  await expect(me.alert).toContainText("Ann now has the games of both");
  await me.reload();
  await expect(page.locator("ul.games li")).toHaveCount(2);
  await other.reload();
  await expect(other.person).toHaveText("Ann");
});
