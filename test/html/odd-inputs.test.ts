import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CORPUS } from '../support/cli.js';
import { describeInBrowser, drawn, lanesOn, open, press, textsOf } from './browser.js';
import { crowdedReport, htmlOf, output, rendered, reportOf, widgetLog } from './reports.js';

const MARKUP = '</script><!--<script><img src=x onerror=alert(1)></style></title><u>&amp;"\'';

function pageOfLog(log) {
  return open(output(['analyze', '--format', 'html'], log));
}

/** Opens all that opens, and selects lanes and bars. */
async function explore(page) {
  await page.locator('details').evaluateAll((all) => all.map((details) => details.setAttribute('open', '')));
  await page.getByRole('tree').focus();
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowRight', 'End', 'ArrowRight');
}

function elementCount(page) {
  return page.evaluate(() => document.querySelectorAll('*').length);
}

describeInBrowser('markup in the inputs', () => {
  test('stays text when a log holds it', async () => {
    const page = await pageOfLog(widgetLog({ name: MARKUP, error: MARKUP }));
    await explore(page);
    for (const selector of ['#verdict', '.lane.object', '.details', '#errors'])
      expect(await textsOf(page, selector)).toEqual([expect.stringContaining('<img src=x onerror=alert(1)>')]);
    expect(await page.locator('img, u').count()).toBe(0);
    expect(await page.locator('script').count()).toBe(2);
  });

  test('stays text in every free-text field of a stored report, with or without scripts', async () => {
    const fields =
      /^(title|detail|remedy|rule|text|message|name|template|explanation|summary|state|input|note|to|field|reason|controller)$/;
    const taint = (key, value) => (fields.test(key) && typeof value === 'string' ? MARKUP + value : value);
    const html = rendered(JSON.parse(JSON.stringify(reportOf('e2e-red')), taint));
    const pages = [await open(html, { javaScriptEnabled: false }), await open(html)];
    await explore(pages[1]);
    for (const page of pages) {
      expect(await page.locator('main').innerText()).toContain(MARKUP);
      expect(await page.locator('img, u').count()).toBe(0);
    }
  });

  test('could neither run nor load anything if it did get in', async () => {
    const complaints = [];
    const injected = '<script>document.title = "ran"</script><img src="beside.png"></body>';
    const page = await open(htmlOf('apiserver-outage').replace(/<\/body>(?=\s*<\/html>)/, injected), { complaints });
    expect(await page.title()).not.toBe('ran');
    const refusals = complaints.splice(0).filter((text) => text.includes('Content Security Policy'));
    expect(refusals).toEqual(
      expect.arrayContaining([expect.stringContaining('script-src'), expect.stringContaining('beside.png')]),
    );
  });
});

describeInBrowser('unusual reports', () => {
  test('one without objects says so', async () => {
    const page = await pageOfLog('{"level":"info","ts":"2026-01-01T00:00:00Z","msg":"starting manager"}\n');
    expect(await textsOf(page, '#timeline p')).toEqual(['The inputs name no objects.']);
  });

  test('one without times lists its objects without an axis', async () => {
    const log = widgetLog().replace(/"ts":"[^"]*",/g, '');
    expect(JSON.parse(output(['analyze', '--format', 'json'], log)).summary.start).toBeNull();
    const page = await pageOfLog(log);
    await explore(page);
    expect(await lanesOn(page)).toEqual(['namespace:shop', 'Widget/shop/gear']);
    expect(await textsOf(page, '.tick, time')).toEqual([]);
    expect(await page.locator('main').innerText()).not.toMatch(/NaN|1970|Invalid Date/);
  });

  test("a generic operator's object shows its reconciles in place of phases", async () => {
    const page = await pageOfLog(widgetLog({ count: 12 }));
    expect(await textsOf(page, '.lane .reconcile.failed')).toHaveLength(12);
    await page.locator('[data-item="reconcile-3"]').click();
    expect(await textsOf(page, '.passes > div')).toEqual([expect.stringMatching(/error, 0 ms, line 4$/)]);
  });

  test('objects that own each other are both shown', async () => {
    const report = reportOf('apiserver-outage');
    const owned = report.objects.find(({ owner }) => owner);
    report.objects.find(({ ref }) => ref === owned.owner).owner = owned.ref;
    expect(await lanesOn(await open(rendered(report)))).toEqual(expect.arrayContaining([owned.ref, owned.owner]));
  });

  test.each(['healthy-1-1', 'kueue-queues', 'operator-panic', 'serve-trouble'])('%s can be explored', async (name) => {
    const page = await open(htmlOf(name));
    await explore(page);
    expect(await page.locator('main').innerText()).not.toMatch(/NaN|\bundefined\b|\[object /);
    expect(await textsOf(page, '.brand')).toEqual(['rayops']);
  });

  test.skipIf(!CORPUS)('the OpenDataHub log can be explored', async () => {
    const page = await open(output(['analyze', join(CORPUS, 'odh/kuberay-e2e.log'), '--format', 'html']));
    await explore(page);
    await page.locator('.title', { hasText: 'job-never-ran' }).click();
    expect(await textsOf(page, '.lit .outcome')).toEqual(['never-ran']);
  });
});

describeInBrowser('a large report', () => {
  test('of 5,000 objects draws only the lanes in view, wherever it is scrolled', async () => {
    const page = await open(rendered(crowdedReport(5000)));
    expect((await lanesOn(page)).length).toBeLessThan(30);
    expect(await elementCount(page)).toBeLessThan(1500);

    await page.getByRole('tree').evaluate((tree) => tree.scrollTo(0, tree.scrollHeight));
    await drawn(page);
    expect((await lanesOn(page)).at(-1)).toBe('RayCluster/team-99/cluster-4999');
    expect(await elementCount(page)).toBeLessThan(1500);

    await page.getByRole('searchbox').fill('cluster-2512');
    expect(await lanesOn(page)).toEqual(['namespace:team-50', 'RayCluster/team-50/cluster-2512']);
  });

  test('draws no more marks in a lane than fit, and keeps the one error among them', async () => {
    const report = crowdedReport(1);
    const [{ evidence }] = report.restarts;
    report.objects[0].marks = Array.from({ length: 5000 }, (_, index) => {
      const start = new Date(Date.parse(report.summary.start) + index * 25).toISOString();
      const kind = index === 2501 ? { kind: 'error', class: 'problem' } : { kind: 'conflict', class: 'race' };
      return { ...kind, start, end: start, count: 1, text: 'refused', evidence };
    });
    const page = await open(rendered(report));
    expect((await textsOf(page, '.lane .mark')).length).toBeLessThan(100);
    expect(await textsOf(page, '.lane .mark.error')).toHaveLength(1);
  });
});
