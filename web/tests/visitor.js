import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

let pictures = 0;

function pictureName() {
  const { project, file, line } = test.info();
  return `${project.name}-${basename(file, ".spec.js")}-${line}-${String(++pictures).padStart(3, "0")}.png`;
}

/** Someone at the page, who uses a finger if the screen takes one. */
export class Visitor {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} url
   * @param {boolean} touch
   */
  constructor(page, url, touch) {
    this.page = page;
    this.url = url;
    this.touch = touch;
    this.headline = page.locator(".headline");
    this.stones = page.locator(".board .piece");
    this.alert = page.getByRole("alert");
    this.spoken = page.getByRole("log");
    this.main = page.locator("main");
    this.person = page.locator("header .person");
  }

  async visit(hash = "") {
    await this.page.goto(this.url + hash);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Waits for the answer to every command so far. */
  settle() {
    return this.page.locator("main[data-screen][aria-busy=false]").waitFor({ state: "attached" });
  }

  /** @param {string | RegExp} name */
  button(name) {
    const anyDialog = this.page.locator("dialog, body:not(:has(dialog))");
    return anyDialog.getByRole("button", { name, exact: true }).first();
  }

  /** @param {(string | RegExp)[]} names */
  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.settle();
    }
  }

  /** @param {(string | RegExp)[]} names radio buttons */
  async choose(...names) {
    for (const name of names) {
      const radio = this.page.getByRole("radio", { name }).first();
      await radio.click();
      // A choice that the host keeps shows only once it has answered.
      await expect(radio).toBeChecked();
    }
  }

  /** @param {string} name */
  async flip(name) {
    await this.page.getByRole("switch", { name }).last().click();
    await this.settle();
  }

  /** @param {string} name */
  async addPlayer(name) {
    await this.person.click();
    await this.page.getByLabel("Someone new").fill(name);
    await this.press("Add");
  }

  /** @param {string} opponent */
  async addChild(opponent) {
    await this.person.click();
    await this.press("Add a child");
    await this.page.getByRole("dialog").getByRole("radio", { name: opponent }).check();
    await this.page.getByLabel("The child’s name").fill("Mia");
    await this.press("Hand over");
    await expect(this.button("For parents")).toBeVisible();
  }

  /** Answers the gate's question, wrongly by `error`. */
  async answerGate(error = 0) {
    const [left, right] = (await this.page.getByText(/^What is/).innerText()).match(/\d+/g);
    await this.page.getByRole("textbox").fill(String(left * right + error));
    await this.press("Open");
  }

  async passGate() {
    await this.press("For parents");
    await this.answerGate();
  }

  /** Plays whatever the hints point at, until the button `until` appears. */
  async followHints(until) {
    const point = this.page.getByRole("gridcell", { name: /Hint$/ });
    for (;;) {
      await this.page.locator("[data-placing]").or(this.button(until)).first().waitFor();
      if (await this.button(until).count()) return;
      while (!(await point.count())) {
        await this.press(/^(Hint|More help|Show me)/);
        await point.waitFor({ state: "attached", timeout: 300 }).catch(() => {});
      }
      await this.play(String(await point.getAttribute("data-point")));
    }
  }

  /** Someone on another device, at `url`. */
  async friendAt(url) {
    const context = await this.page.context().browser().newContext();
    const friend = new Visitor(await context.newPage(), url, this.touch);
    await friend.visit();
    return friend;
  }

  async secondTab() {
    const other = new Visitor(await this.page.context().newPage(), this.url, this.touch);
    await other.visit();
    return other;
  }

  async options() {
    await this.page.getByText("Options").click();
  }

  /**
   * Starts a game from the first screen.
   * @param {string} game
   * @param {string} opponent
   * @param {(string | RegExp)[]} options
   */
  async start(game, opponent, ...options) {
    await this.choose(game, opponent);
    if (options.length > 0) await this.options();
    await this.choose(...options);
    await this.press("Start");
  }

  /** @param {string} point */
  cell(point) {
    return this.page.locator(`[data-point=${point}]`);
  }

  /** @param {string} points played in turn, each as soon as the board takes a move */
  async play(points) {
    for (const point of points.split(" ")) {
      const cell = this.page.locator(`[data-placing] [data-point=${point}]`);
      await (this.touch ? cell.tap() : cell.click());
      if (this.touch && (await this.page.locator(".confirm").count())) await cell.tap();
      await this.settle();
    }
  }

  /**
   * Plays the first free point of `wishes`, or else any, until the game is over.
   * @param {string} wishes
   */
  async playOut(wishes) {
    for (;;) {
      await this.page.locator("[data-placing], .status .primary").first().waitFor();
      if (await this.button("Play on anyway").count()) {
        await this.press("Play on anyway");
        continue;
      }
      if (await this.page.locator(".status .primary").count()) return;
      const free = await this.page
        .locator(".cell.empty")
        .evaluateAll((cells) => cells.map((cell) => cell.dataset.point));
      await this.play(String(wishes.split(" ").find((point) => free.includes(point)) ?? free[0]));
    }
  }

  /**
   * Opens a position on the analysis board, and continues it as a game.
   * @param {string} link
   * @param {string} opponent
   */
  async playOn(link, opponent) {
    await this.visit(`#/analysis?${link}`);
    await this.press("Play on");
    await this.page.getByRole("dialog").getByRole("combobox").selectOption({ label: opponent });
    await this.press("Start");
  }

  /**
   * @param {string} button
   * @param {string | Buffer} content
   */
  async upload(button, content) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    const file = { name: "upload", mimeType: "text/plain", buffer: Buffer.from(content) };
    await (await chooser).setFiles(file);
  }

  async exportAll() {
    await this.press("Settings");
    const backup = await this.download("Export all");
    await this.page.keyboard.press("Escape");
    return backup;
  }

  /** @param {string | Buffer} content */
  async importBackup(content) {
    if (!(await this.page.getByRole("dialog", { name: "Settings" }).count())) {
      await this.press("Settings");
    }
    await this.upload("Import", content);
  }

  /** Agrees to an import's plan, which takes a moment to appear. */
  async confirmImport() {
    await this.page.getByRole("dialog", { name: "Import" }).waitFor();
    await this.press("Import");
  }

  /** @param {string | RegExp} button */
  async download(button) {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    return readFile(await (await download).path());
  }

  /** Drops a file on the page. */
  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.main.dispatchEvent("drop", { dataTransfer });
  }

  /** No axe-core violation, and nothing wider than the window. `SCREENSHOTS` names a folder for pictures. */
  async audit() {
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS) await this.page.screenshot({ path: `${SCREENSHOTS}/${pictureName()}` });
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual(
      [],
    );
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBe(this.page.viewportSize()?.width);
  }
}
