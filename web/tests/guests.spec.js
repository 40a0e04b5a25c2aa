import { test as base, expect } from "./fixtures.js";
import { BINARY, nativeHost } from "./native-host.js";

const serve = (info, port) =>
  nativeHost(info.outputPath("home"), port, BINARY, ["--host", "127.0.0.1"]);

const test = base.extend({
  async host({ context: _ }, use, info) {
    const host = await serve(info, "0");
    await use(host);
    await host.stop();
  },
});

/** Invites someone to the game that has been chosen, and returns them. */
async function invite(me) {
  await me.press("Invite");
  await expect(me.page.getByRole("img", { name: "The link as a QR code" })).toHaveJSProperty(
    "complete",
    true,
  );
  await me.audit();
  const guest = await me.friendAt(await me.page.getByRole("textbox").inputValue());
  await expect(me.page.getByRole("dialog")).toHaveCount(0);
  return guest;
}

test("a guest plays, asks for a move back, and outlasts a restart @native", async ({
  me,
  page,
  host,
}, info) => {
  await me.choose("Two people", "On another device");
  await me.audit();
  const guest = await invite(me);
  await expect(guest.page.getByRole("navigation")).toHaveCount(0);
  await me.play("h8");
  await guest.play("i9");
  await expect(me.stones).toHaveCount(2);
  await guest.press("Undo");
  await expect(me.main).toContainText("They ask to take back their last move.");
  await me.audit();
  await me.press("Agree");
  await expect(guest.stones).toHaveCount(1);
  await guest.visit("#/history");
  await guest.reload();
  await expect(guest.headline).toHaveText("Your turn");
  await guest.audit();

  await host.stop();
  await expect(guest.alert).toContainText("The host’s computer cannot be reached.");
  const again = await serve(info, new URL(host.url).port);
  await guest.play("a1");
  await expect(me.alert).toContainText("this page’s link has expired");
  await page.goto(again.url);
  await expect(me.stones).toHaveCount(2);
  await me.press("Resign", "Resign", "Play again");
  await expect(guest.headline).toHaveText("You win!");
  await guest.audit();
  await guest.press("Agree");
  await guest.play("h8");
  await expect(me.stones).toHaveCount(1);

  await me.press("Invitation", "Withdraw");
  await expect(guest.main).toContainText("This invitation has ended");
  await guest.audit();
  expect((await guest.page.request.get(new URL("/", again.url).href)).status()).toBe(403);
  await again.stop();
});

test("a throw stays hidden until both have thrown @native", async ({ me }) => {
  await me.choose("Rock-paper-scissors", "Two people");
  const guest = await invite(me);
  await guest.press("Scissors");
  await expect(me.main).toContainText("They have thrown. Now you!");
  await expect(me.page.getByRole("img", { name: "Scissors" })).toHaveCount(0);
  await guest.audit();
  await me.press("Rock");
  await expect(guest.main).toContainText("They win the round");
  await me.audit();
});

base("without --host, the invitation says how @native", async ({ me }) => {
  await me.choose("Two people", "On another device");
  await expect(me.main).toContainText("sparring serve --host 0.0.0.0");
});
