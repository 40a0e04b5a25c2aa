// Prints the figures in docs/site.md for the site as it was last built.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { siteBench } from "./site-bench.js";
import { staticHost } from "./static-host.js";

const RUNS = 5;
const SLOWDOWN = 4;
const SETTLING_MS = 3000;

const host = await staticHost();
const browser = await chromium.launch(launchOptions);

/** Milliseconds from a first visit's start to its first stone, with the clicks made at once. */
async function firstMove() {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(host.url, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(async () => {
    for (const selector of [".begin button", "[data-placing] [data-point=h8]", ".board .piece"]) {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      document.querySelector(selector)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    return performance.now();
  });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.close();
  return Math.round(milliseconds);
}

/** @param {string} flavor */
async function bench(flavor) {
  const page = await browser.newPage();
  await page.goto(host.url);
  // Until then, the page's own start competes for the processor.
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForTimeout(SETTLING_MS);
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await siteBench(page, flavor));
  await page.close();
  const speeds = runs.map(({ nodes, seconds }) => Math.round(nodes / seconds));
  return `${runs[0].nodes} nodes, ${spread(speeds)} nps`;
}

/** @param {number[]} values */
function spread(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

const times = [];
for (let run = 0; run < RUNS; run++) times.push(await firstMove());
const bytes = [...host.sent.values()].reduce((sum, size) => sum + size);
console.log(`first load: ${bytes} bytes with gzip, in ${host.sent.size} files`);
console.log(`first move, CPU throttled ${SLOWDOWN} times: ${spread(times)} ms`);
for (const flavor of ["simd", "plain"]) console.log(`bench, ${flavor}: ${await bench(flavor)}`);
await browser.close();
await host.stop();
