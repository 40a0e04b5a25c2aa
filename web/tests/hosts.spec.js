// What differs between the builds: how they fail, recover, update and exchange data.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { siteBench } from "../tools/site-bench.js";
import { SITE, staticHost } from "../tools/static-host.js";
import { expect, test } from "./fixtures.js";
import { BINARY, nativeHost } from "./native-host.js";
import { Visitor } from "./visitor.js";

/** @param {object} host */
const asStatic = (host) => /** @type {Awaited<ReturnType<typeof staticHost>>} */ (host);

/** Fills the site's IndexedDB before its first visit. */
async function putRows({ page, url }, rows) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${url}blank`);
  await page.evaluate(async (json) => {
    const opening = indexedDB.open("sparring", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("documents", { keyPath: "key" });
      for (const row of JSON.parse(json)) store.put(row);
    };
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    opening.result.close();
  }, JSON.stringify(rows));
}

test("a killed server is reported, and the game resumes when it is back @native", async ({
  me,
  host,
}, info) => {
  await me.start("Gomoku", "Two people");
  await me.play("h8 i9");
  await host.stop();
  await expect(me.alert).toContainText("server cannot be reached");
  Object.assign(host, await nativeHost(info.outputPath("home"), new URL(host.url).port));
  await expect(me.alert).toHaveCount(0);
  await me.play("j10");
  await expect(me.stones).toHaveCount(3);
});

test("what is typed while the server is away stays in its dialog @native", async ({
  me,
  host,
  page,
}, info) => {
  const restart = async () => {
    Object.assign(host, await nativeHost(info.outputPath("home"), new URL(host.url).port));
    await expect(me.main).not.toContainText("cannot be reached");
    await me.settle();
  };
  const dialog = page.getByRole("dialog");
  await me.press("Analysis");
  await me.play("h8");
  for (const [opener, text, button] of [
    ["Comment", "A calm start", "Done"],
    ["Rename Unnamed study", "Centre", "Save"],
  ]) {
    await me.press(opener);
    await dialog.getByRole("textbox").fill(text);
    await host.stop();
    await expect(me.main).toContainText("cannot be reached");
    await me.press(button);
    await expect(dialog).toContainText("The connection is lost");
    await expect(dialog.getByRole("textbox")).toHaveValue(text);
    await restart();
    await me.press(button);
    await expect(dialog).toHaveCount(0);
    await me.reload();
    await expect(me.main).toContainText(text);
  }
});

test("a comment whose link breaks on the way is offered again @native", async ({
  newcomer: me,
  page,
}) => {
  let breaks = 1;
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) =>
      text.includes("set_comment") && breaks-- > 0 ? socket.close() : server.send(text),
    );
  });
  await me.visit("#/analysis?rule=freestyle&size=15&moves=h8");
  await me.press("Comment");
  await page.getByRole("textbox").fill("A calm start");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toContainText("The connection is lost");
  await expect(me.main).not.toContainText("cannot be reached");
  await me.press("Done");
  await expect(page.locator(".comment")).toHaveText("A calm start");
});

test("a backup goes from one build to the other and back @native", async ({ me, context }) => {
  const site = await staticHost();
  const there = new Visitor(await context.newPage(), site.url, me.touch);
  await there.visit();
  for (const visitor of [me, there]) {
    await visitor.start("Tic-tac-toe", "Two people");
    await visitor.play("b2");
    await visitor.press("History");
  }
  for (const [from, to] of [
    [me, there],
    [there, me],
  ]) {
    await to.importBackup(await from.exportAll());
    await to.confirmImport();
    await expect(to.alert).toContainText(/New here: .* and 1 game\./);
    await expect(to.page.locator("dialog .profiles li")).toHaveCount(2);
    await to.press("Close");
  }
  await site.stop();
});

test.describe("the static site @site @online", () => {
  test("says when its workers do not load, and recovers", async ({ newcomer: me, host, page }) => {
    asStatic(host).withheld = /\.wasm$|search-worker/;
    await page.goto(host.url);
    await expect(me.alert).toContainText("engine could not be loaded");
    asStatic(host).withheld = /search-worker/;
    await me.press("Start");
    await me.play("h8");
    await expect(me.alert).toContainText("The engine stopped");
    asStatic(host).withheld = null;
    await me.press("Try again");
    await expect(me.stones).toHaveCount(2);
  });

  test("plays on when storage is full", async ({ newcomer: me, host, page, context }) => {
    const devtools = await context.newCDPSession(page);
    const { origin } = new URL(host.url);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await me.visit();
    await me.press("Start");
    await me.play("h8");
    await expect(me.stones).toHaveCount(2);
    await expect(me.alert).toContainText("Storage is full");
    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await expect(me.alert).toHaveCount(0);
    await me.reload();
    await expect(me.stones).toHaveCount(2);
  });

  test("warns in every tab while one holds unsaved work", async ({
    newcomer: me,
    host,
    page,
    context,
  }) => {
    const devtools = await context.newCDPSession(page);
    const { origin } = new URL(host.url);
    const warning = /Another tab has work.*backup made here would lack/;
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await me.visit();
    const holder = await me.secondTab();
    await holder.start("Tic-tac-toe", "Two people");
    await holder.play("b2");
    await expect(me.main).toContainText(warning);
    await expect(holder.main).not.toContainText(warning);
    const later = await me.secondTab();
    await expect(later.main).toContainText(warning);
    await later.audit();
    await later.press("History");
    await later.exportAll();
    await expect(later.main).toContainText("It lacks what another tab has not saved yet.");

    await holder.page.close();
    await expect(later.main).not.toContainText(warning);
    await me.start("Tic-tac-toe", "Two people");
    await me.play("b2");
    await expect(later.main).toContainText(warning);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await expect(later.main).not.toContainText(warning);
  });

  test("opens what release 0.1 stored, beside a damaged row", async ({ newcomer: me, page }) => {
    const fixture = new URL("../../crates/play/tests/app/backup-1.json", import.meta.url);
    const { documents } = JSON.parse(readFileSync(fixture, "utf8"));
    await putRows(me, [
      { key: "game/1a2ac06b2814fea8914/0", body: { not: "\ud800 text" } },
      ...Object.entries(documents).map(([key, body]) => ({
        key,
        revision: 1,
        body: JSON.stringify(body),
      })),
    ]);
    await me.visit("#/history");
    await expect(me.person).toHaveText("小明");
    await expect(me.main).toContainText(/7 games.*602.*cannot be read/);
    await me.press("Analysis", "Studies");
    await expect(page.locator(".studies li")).toHaveCount(1);
  });

  test("opens what version 2 stored", async ({ newcomer: me, page }) => {
    test.slow();
    await putRows(me, JSON.parse(readFileSync(new URL("site-2.json", import.meta.url), "utf8")));
    await me.visit("#/home");
    await expect(me.person).toHaveText("Ann");
    await me.press("Continue");
    await expect(me.main).toContainText(/swap2/i);
    await expect(me.stones).toHaveCount(4);

    await me.press("History");
    await expect(me.main).toContainText("5 games");
    await expect(me.main).not.toContainText("cannot be read");
    await expect(page.getByRole("img", { name: /^Rating over 1 game/ })).toHaveCount(3);
    await me.visit("#/game/1a2c6b278621c55d9c5");
    await expect(me.headline).toHaveText("Black wins");
    await expect(page.getByRole("timer")).toHaveText(["5:09", "5:12"]);
    await me.visit("#/lessons");
    await expect(page.getByRole("button", { name: /Finished/ })).toHaveText([/^1/, /^2/]);

    await me.visit("#/studies");
    await me.press(/^Kagetsu/, "3 i9");
    await expect(page.locator(".comment")).toHaveText("花月, a sure win");
    await expect(me.cell("j8")).toHaveAccessibleName("j8, A");
    await expect(page.locator(".mark.triangle")).toHaveCount(1);
    await expect(page.locator(".branches button")).toHaveText(["4 k11", "4 g7", "4 j10"]);
    await me.press("Studies", /^Corner/, /^\d e5/);
    await expect(me.stones).toHaveCount(3);
    await expect(page.locator(".comment")).toHaveText("From set-up stones");

    await me.press("Ann", "小美");
    await me.choose("Tic-tac-toe");
    await expect(me.button("Pip, whom you have beaten")).toBeVisible();
    await me.passGate();
    await expect(page.getByRole("radio", { name: "Let me win" })).toBeChecked();
    await me.press("Their games");
    await expect(me.main).toContainText("1 game");
  });

  test("plays on when storage is refused", async ({ me, page }) => {
    // A database from a later release cannot be opened.
    await page.evaluate(
      () =>
        new Promise((opened) =>
          Object.assign(indexedDB.open("sparring", 99), { onsuccess: opened }),
        ),
    );
    await me.reload();
    await me.start("Tic-tac-toe", "Master");
    await me.play("b2");
    await expect(me.stones).toHaveCount(2);
    await expect(me.alert).toContainText("Storage is not available");
  });

  test("loads one module within 1.6 MB, and can be installed", async ({
    me,
    host,
    page,
    context,
  }) => {
    await me.page.evaluate(() => navigator.serviceWorker.ready);
    const { sent } = asStatic(host);
    expect([...sent.keys()].filter((path) => path.endsWith(".wasm"))).toEqual([
      expect.stringContaining("simd"),
    ]);
    expect([...sent.values()].reduce((sum, size) => sum + size)).toBeLessThan(1_600_000);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });

  test("searches the native bench's nodes, with and without SIMD", async ({ me }) => {
    test.slow();
    const native = /(\d+) nodes \d+ nps\s*$/.exec(String(execFileSync(BINARY, ["bench"])))?.[1];
    for (const flavor of ["simd", "plain"]) {
      expect((await siteBench(me.page, flavor)).nodes).toBe(Number(native));
    }
  });

  test("plays without SIMD", async ({ newcomer: me, host, page }) => {
    await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
    asStatic(host).withheld = /simd\.wasm$/;
    await me.visit();
    await me.press("Start");
    await me.play("h8");
    await expect(me.stones).toHaveCount(2);
  });

  test("keeps to the old version until the whole new one is there", async ({
    me,
    host,
    page,
  }, info) => {
    const [old] = readdirSync(SITE).filter((name) => name.startsWith("v-"));
    const folder = info.outputPath("next");
    cpSync(SITE, folder, { recursive: true });
    renameSync(join(folder, old), join(folder, "v-next"));
    for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "v-next"));
    }
    const versions = () =>
      page.evaluate(() => [
        ...new Set(
          performance.getEntriesByType("resource").flatMap(({ name }) => /v-\w+/.exec(name) ?? []),
        ),
      ]);
    const update = () =>
      page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    Object.assign(host, { folder, withheld: /style\.css$/ });
    await update();
    await me.reload();
    await me.press("Start");
    await me.play("h8");
    await expect(me.stones).toHaveCount(2);
    expect(await versions()).toEqual([old]);
    await expect(me.alert).toHaveCount(0);

    asStatic(host).withheld = null;
    await update();
    await Promise.all([page.waitForEvent("load"), me.button("Update").click()]);
    await expect(me.stones).toHaveCount(2);
    expect(await versions()).toEqual(["v-next"]);
  });
});
