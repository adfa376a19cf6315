// Photographs a report's Sim board for the README: node picture.js REPORT.html PICTURE.png

import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const [report, path] = process.argv.slice(2);
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 960, height: 700 }, deviceScaleFactor: 1.5 });
await page.goto(pathToFileURL(report).href);
await page.locator("#edges button").first().focus();
await page.keyboard.type("011334");
await page.evaluate(() => document.activeElement.blur());
await page.locator("#game").screenshot({ path });
await browser.close();
