// A seeded random walk over the screens, with Back, Forward and reload between them.
// WALK_SEEDS=20 walks from so many seeds.

import { expect, test } from "./fixtures.js";

const STEPS = 45;
const CELLS = ["b2", "a1", "c3", "a3", "c1", "a2", "c2", "b1", "b3"];
const PEOPLE = ["Ann", "Bo"];

/** Numbers below `limit`, by Park and Miller's generator. */
function seeded(seed) {
  let state = seed * 7919 + 104_729;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

/** What the walker has done, and so expects to find in a backup. */
class Walker {
  who = "Bo";
  /** @type {{ who: string, kind: string, id: string, point: string }[]} */
  moves = [];

  constructor(me, random) {
    Object.assign(this, { me, page: me.page, pick: (list) => list[random(list.length)] });
  }

  actions() {
    const { me, page } = this;
    const sections = ["Play", "Learn", "Analysis", "History"];
    const buttons = ["Studies", "Review", "Replay", "Continue", "Play again", /^h8|^b2/];
    const move = () => this.move();
    const press = () => this.pressOne(buttons);
    const back = () => this.travel(() => page.goBack());
    return [
      ...[move, move, move, move, press, press, back, back],
      () => this.travel(() => page.goForward()),
      () => me.reload(),
      () => page.getByRole("navigation").getByText(this.pick(sections)).click(),
      () => this.startGame(),
      () => me.visit("#/analysis?rule=freestyle&size=3&moves=b2"),
      () => this.switchPerson(),
    ];
  }

  async startGame() {
    await this.page.getByRole("navigation").getByText("Play").click();
    await this.me.start("Tic-tac-toe", "Two people");
    await this.move();
  }

  async switchPerson() {
    this.who = this.pick(PEOPLE);
    await this.me.person.click();
    await this.me.press(this.who);
  }

  async pressOne(names) {
    const present = [];
    for (const name of names) {
      const button = this.me.main.getByRole("button", { name, exact: true, disabled: false });
      if (await button.count()) present.push(button.first());
    }
    await this.pick(present)?.click();
  }

  /** Going back from the first step leaves the page, which is then opened again. */
  async travel(go) {
    await go();
    if (!this.page.url().startsWith(this.me.url)) await this.page.goForward();
  }

  /** Plays on a game's or a study's board, if one is showing. */
  async move() {
    const screen = await this.me.main.getAttribute("data-screen");
    const free = await this.page
      .locator("[data-placing] .cell.empty")
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.point));
    const point = this.pick(free.filter((name) => [...CELLS, "h8"].includes(name)));
    if (!point || !["game", "analysis"].includes(screen)) return;
    await this.me.play(point);
    const [, section, id] = /#\/(game|analysis)\/(\w+)/.exec(this.page.url()) ?? [];
    if (id)
      this.moves.push({ who: this.who, kind: section === "game" ? "game" : "study", id, point });
  }
}

for (let seed = 1; seed <= Number(process.env.WALK_SEEDS ?? 1); seed++) {
  test(`no way round the page loses a move or changes the player, seed ${seed}`, async ({
    me,
  }, info) => {
    test.slow();
    const walker = new Walker(me, seeded(10 * seed + info.project.name.length));
    for (const name of PEOPLE) await me.addPlayer(name);
    await walker.startGame();
    for (let step = 0; step < STEPS; step++) {
      await walker.pick(walker.actions())();
      await me.settle();
      await expect(me.person).toHaveText(walker.who);
    }

    await me.press("History");
    const { documents } = JSON.parse(String(await me.exportAll()));
    for (const { who, kind, id, point } of walker.moves) {
      const [profile] = Object.entries(documents).find(
        ([, { data }]) => data.name?.value === who && !data.history,
      );
      const owner = profile.split("/")[1];
      const [key, text] =
        kind === "game"
          ? [`game/${owner}/${id}`, `"${point}"`]
          : [`source/${owner}/${id}/`, sgf(point)];
      const saved = Object.entries(documents).filter(([other]) => other.startsWith(key));
      expect(JSON.stringify(saved), `${id} ${point}`).toContain(text);
    }
  });
}

/** A cell of tic-tac-toe, or Gomoku's centre, as SGF writes it. */
function sgf(cell) {
  return cell === "h8" ? "[hh]" : `[${cell[0]}${"cba"[cell[1] - 1]}]`;
}
