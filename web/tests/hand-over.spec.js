// Handing the device to a child: the browser's other tabs, and what was still under way.

import { expect, test } from "./fixtures.js";
import { Visitor } from "./visitor.js";

async function expectLocked(tab) {
  await expect(tab.button("For parents")).toBeVisible();
  await expect(tab.page.locator("header")).not.toContainText("Player");
  expect(await tab.page.content()).not.toMatch(/Let (me|them) win/);
}

test("every tab locks, whether it is open, asleep, discarded or new", async ({ me }) => {
  test.slow();
  await me.start("Tic-tac-toe", "Let me win");
  const [open, asleep, discarded] = [
    await me.secondTab(),
    await me.secondTab(),
    await me.secondTab(),
  ];
  await expect(open.headline).toHaveText("Your turn");
  await asleep.page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await asleep.reload();
  await discarded.page.goto("about:blank");

  await me.addChild("Let me win");
  await expectLocked(open);
  await asleep.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expectLocked(asleep);
  await discarded.page.goBack();
  await expectLocked(discarded);
  await open.reload();
  await expectLocked(open);

  await open.passGate();
  await open.person.click();
  await open.press("Player");
  await me.reload();
  await expectLocked(me);
  await open.reload();
  await expect(open.person).toHaveText("Player");
  await expect((await me.secondTab()).person).toHaveText("Player");
});

test("handing back in one tab locks the others", async ({ me }) => {
  await me.addChild("Let me win");
  const other = await me.secondTab();
  for (const tab of [me, other]) await tab.passGate();
  await other.press("Hand back to Mia");
  await expectLocked(me);
});

test("another browser neither locks nor unlocks with this one @native", async ({ me, browser }) => {
  const elsewhere = new Visitor(await browser.newPage(), me.url, false);
  await elsewhere.visit();
  await me.addChild("Let me win");
  await elsewhere.reload();
  await expect(elsewhere.person).toHaveText("Player");
  await elsewhere.addPlayer("Ann");
  await expectLocked(await me.secondTab());
  await elsewhere.page.close();
});

test("a comment is saved before its tab locks", async ({ me, page }) => {
  await me.press("Analysis");
  await me.play("h8");
  await me.press("Comment");
  await page.getByRole("textbox").fill("Half a thought");
  await (await me.secondTab()).addChild("Let me win");
  await expectLocked(me);
  await me.passGate();
  await me.person.click();
  await me.press("Player", "Analysis");
  await expect(page.locator(".comment")).toHaveText("Half a thought");
});

test("an upload that is cut short is reported at the gate", async ({ me, page }) => {
  await me.press("History");
  const backup = await me.exportAll();
  await page.evaluate(() => {
    const { readAsDataURL } = FileReader.prototype;
    FileReader.prototype.readAsDataURL = function (blob) {
      window.finishReading = () => readAsDataURL.call(this, blob);
    };
  });
  await me.importBackup(backup);
  await me.press("Close");
  await me.addChild("Let me win");
  await page.evaluate(() => window.finishReading());
  await page.waitForFunction(() => localStorage.getItem("sparring.reports.1"));
  await me.reload();
  await expect(me.alert).toHaveCount(0);
  await me.passGate();
  await expect(me.alert).toContainText("before “upload” had been added");
  await me.audit();
  await me.press("Dismiss");
  await expect(me.alert).toHaveCount(0);
});

test("an import in flight finishes first, and the gate says how @native", async ({
  newcomer: me,
  page,
}) => {
  let held = null;
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => (held ? held.push(() => server.send(text)) : server.send(text)));
  });
  await me.visit();
  await me.start("Tic-tac-toe", "Two people");
  await me.play("b2");
  await me.press("History");
  const backup = await me.exportAll();
  await me.press("Delete", "Delete");
  await me.importBackup(backup);
  await me.flip("Bring back what was deleted");
  held = [];
  await me.button("Import").click();
  await expect.poll(() => held.length).toBe(1);
  await (await me.secondTab()).addChild("Let me win");
  await expect(me.main).not.toContainText("Tic-tac-toe");
  for (const pass of held.splice(0)) pass();
  held = null;
  await expectLocked(me);
  await expect(me.alert).toHaveCount(0);
  await me.passGate();
  await expect(me.alert).toContainText(/Imported.*1 game/);
});
