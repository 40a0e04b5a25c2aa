// The site's main path in WebKit and Firefox, over WebDriver. It needs a display, such as Xvfb's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Builder, By, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { staticHost } from "../tools/static-host.js";

const PATIENCE_MS = 60_000;
/** What has just appeared ignores a tap. */
const FRESH_BUTTON_MS = 1000;
const HIDDEN_SECONDS = 10;

const BROWSERS = {
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
  Firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
};

/** Someone at the page, as far as this path needs. */
function visitor(browser) {
  const find = (locator) => browser.wait(until.elementLocated(locator), PATIENCE_MS);
  const click = async (locator) => {
    const element = await find(locator);
    await browser.executeScript((it) => it.scrollIntoView({ block: "center" }), element);
    await element.click();
    await find(By.css("main[aria-busy=false]"));
  };
  return {
    find,
    click,
    see: (text) => find(By.xpath(`//main[contains(., "${text}")]`)),
    async press(...names) {
      for (const name of names) {
        await click(By.xpath(`(//button | //label)[starts-with(normalize-space(), "${name}")]`));
      }
    },
    // Firefox's driver would force the reload, which bypasses the service worker.
    async reload() {
      await browser.executeScript(() => {
        document.documentElement.dataset.isOld = "yes";
        location.reload();
      });
      await find(By.css("html:not([data-is-old]) main[aria-busy=false]"));
    },
    play: (point) => click(By.css(`[data-placing] [data-point=${point}]`)),
    stones: async () => (await browser.findElements(By.css(".board .piece"))).length,
  };
}

/** Another tab really hides the page, which neither WebKit's MiniBrowser nor Playwright does. */
async function hideAGameWithAClock(browser) {
  const me = visitor(browser);
  await me.press("New game");
  await me.click(By.css("summary"));
  await me.click(By.xpath("//label[contains(., 'Clock')]//option[2]"));
  await me.press("Start");
  await me.play("h8");
  await me.see("Your turn");
  await browser.executeScript(() => {
    const note = () => window.clocks.push(document.querySelector(".active .clock").textContent);
    window.clocks = [];
    document.addEventListener("visibilitychange", () => setTimeout(note, 500));
  });
  const game = await browser.getWindowHandle();
  await browser.switchTo().newWindow("tab");
  await browser.sleep(HIDDEN_SECONDS * 1000);
  await browser.close();
  await browser.switchTo().window(game);
  await browser.wait(() => browser.executeScript(() => window.clocks.length === 2), PATIENCE_MS);
  const seconds = (clock) => clock.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  const [hidden, shown] = (await browser.executeScript(() => window.clocks)).map(seconds);
  assert.ok(hidden - shown < HIDDEN_SECONDS / 2, `the clock went from ${hidden} to ${shown}`);
}

async function mainPath(browser, host) {
  const me = visitor(browser);
  await browser.get(host.url);
  await me.press("Master", "Start");
  await me.play("a1");
  await me.see("Your turn");
  await me.reload();
  await me.see("Your turn");
  assert.equal(await me.stones(), 2);

  await me.play("a3");
  await me.see("Your turn");
  await me.press("Resign");
  await (await me.find(By.css("dialog .danger[aria-disabled=false]"))).click();
  await me.press("Review");
  await me.find(By.css(".chart"));

  await me.press("Learn", "Lessons", "1. Five in a row", "Try it", "Hint", "More help", "Show me");
  await me.play(await (await me.find(By.css(".cell[title=Hint]"))).getAttribute("data-point"));
  await me.see("That’s it!");

  // A download would open a window that WebDriver cannot reach, so its file is read from the link.
  await browser.executeScript(() => {
    const makeLink = URL.createObjectURL;
    URL.createObjectURL = (file) => {
      window.exported = file;
      return makeLink(file);
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await me.press("History");
  await (await me.find(By.css("[aria-label=Settings]"))).click();
  await browser.sleep(FRESH_BUTTON_MS);
  await me.press("Export all");
  await me.find(By.xpath("//*[@role][contains(., 'in your downloads')]"));
  const { documents } = JSON.parse(await browser.executeScript(() => window.exported.text()));
  assert.equal(Object.keys(documents).filter((key) => key.startsWith("game/")).length, 1);

  const isKept = () => browser.executeScript(() => navigator.serviceWorker.controller !== null);
  await browser.wait(isKept, PATIENCE_MS);
  await host.stop();
  await me.reload();
  await me.see("1 game");
  await me.press("Play", "Start");
  await me.play("h8");
  await me.see("Your turn");
  assert.equal(await me.stones(), 2);
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  test(`${name} plays, reloads, reviews, teaches, exports and goes offline`, async () => {
    const port = await findFreePort();
    const service = new DriverService(driver, { port, args: [`--port=${port}`], loopback: true });
    const host = await staticHost();
    try {
      const builder = new Builder().usingServer(await service.start());
      const browser = await builder.withCapabilities(capabilities).build();
      await mainPath(browser, host)
        .then(() => name === "Firefox" && hideAGameWithAClock(browser))
        .finally(() => browser.quit());
    } finally {
      await Promise.all([service.kill(), host.stop()]);
    }
  });
}
