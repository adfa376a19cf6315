// Photographs a report's game of Sim for docs/sim.md: node picture.js REPORT.html PICTURE.png

import { pathToFileURL } from "node:url";
import { launchers } from "./browser.js";
import { answered, goTo } from "./pages.js";

const [report, path] = process.argv.slice(2);
const browser = await launchers.Chromium();
const page = await browser.newPage();
await page.setViewport({ width: 1200, height: 800 });
await page.goto(pathToFileURL(report).href);
await goTo(page, "#sim");
for (const edge of ["01", "13", "34"]) {
  await page.select("#sim select", edge);
  await page.$eval("#sim button", (play) => play.click());
  await answered(page);
}
await (await page.$("#sim .game"))?.screenshot({ path });
await browser.close();
