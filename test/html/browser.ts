import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { scratch } from '../support/cli.js';

const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
];

let browser: Browser;

/** Tests that need a browser. Without one they are skipped, except in CI, where they fail. */
export function describeInBrowser(name, body) {
  describe.skipIf(!CHROMIUM && !process.env.CI)(name, () => {
    beforeAll(async () => {
      if (!CHROMIUM) throw new Error('CI is set, and there is no chromium on PATH');
      browser = await chromium.launch({ executablePath: CHROMIUM, args: QUIET_FLAGS });
    });
    afterAll(() => browser?.close());
    body();
  });
}

/** Waits until the chart has drawn whatever changed. */
export function drawn(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** Opens a report from a file. The test fails on a console message, an exception, a dialog or any other request. */
export async function open(html, { fragment = '', complaints = [], ...options } = {}) {
  const address = pathToFileURL(join(scratch({ 'report.html': html }), 'report.html')).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  page.setDefaultTimeout(20_000);
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.stack));
  page.on('dialog', (dialog) => complaints.push(`dialog ${dialog.message()}`));
  page.on('request', (request) => request.url().startsWith(address) || complaints.push(`request ${request.url()}`));
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(address + fragment);
  if (options.javaScriptEnabled === false) return page;
  await page.locator('#verdict').waitFor();
  await drawn(page);
  return page;
}

export function lane(page, key) {
  return page.locator(`[data-lane="${key}"]`);
}

/** The keys of the lanes that are drawn, without pods. */
export async function lanesOn(page) {
  await drawn(page);
  return page.locator('.lane:not(.pod)').evaluateAll((rows) => rows.map((row) => row.dataset.lane));
}

/** Where something in the chart is, measured in one step, since any frame may replace it. */
export async function boxOf(page, selector) {
  await drawn(page);
  return page.evaluate((wanted) => document.querySelector(wanted).getBoundingClientRect().toJSON(), selector);
}

export async function textsOf(page, selector) {
  await drawn(page);
  return page.locator(selector).allTextContents();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await drawn(page);
}
