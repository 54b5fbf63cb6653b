import { expect, test } from 'vitest';
import { boxOf, describeInBrowser, open, textsOf } from './browser.js';
import { htmlOf, rendered, reportOf } from './reports.js';

describeInBrowser('the verdict', () => {
  test('lists every finding with its rule, an effect indented below its cause', async () => {
    const page = await open(htmlOf('apiserver-outage'));
    expect(await page.title()).toBe('3 warnings · rayops');
    const titles = await textsOf(page, '.entry h3');
    const { findings } = reportOf('apiserver-outage');
    expect(titles).toEqual(findings.map(({ title, rule }) => expect.stringContaining(`${title} ${rule}`)));
    const [cause, effect] = [await boxOf(page, '.depth-0 h3'), await boxOf(page, '.depth-1 h3')];
    expect(effect.left).toBeGreaterThan(cause.left);
  });

  test('opens with a failed test: its assertion, what its objects did, and why', async () => {
    const page = await open(htmlOf('e2e-red'));
    const [first] = await textsOf(page, '.entry');
    expect(first).toMatch(/^TestRayJobSuspend timed out/);
    expect(first).toContain('<v1.JobDeploymentStatus>: Initializing');
    expect(first).toContain('RayJob test-ns-qvxq2/long-running: Initializing for 119 s');
    expect(first).toContain('Explained by image-pull');

    await page.locator('.entry.test .title').click();
    expect(await textsOf(page, '.lit .name')).toEqual(['long-running', 'long-running-2tmts']);
  });

  test('tells what is accepted, known, still needed, or last logged', async () => {
    const report = reportOf('pods-dying');
    const [first, second] = report.findings;
    const lastLines = [{ input: 'head.log', line: 7, text: 'Segmentation fault' }];
    Object.assign(first, { needs: 'kubectl get pods', lastLines, inBaseline: true });
    Object.assign(second, { accepted: 'A chaos test kills them.', severity: 'info' });
    const [needy, accepted] = await textsOf(await open(rendered(report)), '.entry');
    expect(needy).toContain('in baseline');
    expect(needy).toContain('Pass rayops the output of kubectl get pods.');
    expect(needy).toContain('Its own log, head.log, ends:7Segmentation fault');
    expect(accepted).toContain('Expected: A chaos test kills them.');
    expect(accepted).not.toContain('Remedy');
  });

  test('gives no all-clear when much of the input was not understood', async () => {
    const report = reportOf('healthy-1-7');
    expect(await textsOf(await open(rendered(report)), 'h1')).toEqual(['No warnings or errors']);

    Object.assign(report.inputs[0], { lines: 100, unparsed: 60 });
    const page = await open(rendered(report));
    expect(await textsOf(page, 'h1')).toEqual(['No warnings or errors in what could be checked']);
    expect(await textsOf(page, '.caveat.serious')).toEqual([expect.stringContaining('60 of 100 lines')]);
  });

  test('can be read where scripts are blocked', async () => {
    const page = await open(htmlOf('pods-dying'), { javaScriptEnabled: false });
    const text = await page.locator('main').innerText();
    for (const { title, rule } of reportOf('pods-dying').findings) expect(text).toContain(`${title} [${rule}]`);
  });

  test('follows the colour scheme, and switches it', async () => {
    const page = await open(htmlOf('pods-dying'), { colorScheme: 'dark' });
    const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
    expect(await red()).toBeLessThan(50);
    await page.getByLabel('Switch between light and dark').click();
    expect(await red()).toBeGreaterThan(200);
  });
});

describeInBrowser('the sections below the timeline', () => {
  test('stack each start-up in proportion, slowest first, and lead to its lane', async () => {
    const [slowest] = reportOf('healthy-1-7')
      .objects.filter(({ ref, startup }) => ref.startsWith('RayCluster/') && startup)
      .sort((a, b) => b.startup.seconds - a.startup.seconds);
    const page = await open(htmlOf('healthy-1-7'));
    const row = page.locator('.start').first();
    const shares = await row
      .locator('.fill')
      .evaluateAll((parts) => parts.map((part) => part.offsetWidth / part.parentElement.offsetWidth));
    const { stages, seconds } = slowest.startup;
    expect(shares).toEqual(stages.map((stage) => expect.closeTo(stage.seconds / seconds, 2)));

    await row.getByRole('button').click();
    expect(await textsOf(page, '.details h3')).toEqual([slowest.ref.replace('/', ' ')]);
  });

  test("chart each controller's reconciles, errors and conflicts, and zoom to a moment", async () => {
    const [{ name, reconciles, conflicts }] = reportOf('pods-dying').controllers;
    const page = await open(htmlOf('pods-dying'));
    const busiest = page.locator('.controller').first();
    expect(await busiest.innerText()).toMatch(
      new RegExp(`^${name}.*${reconciles} reconciles.*error lines.*${conflicts} conflicts`, 's'),
    );
    await busiest.locator('.histogram').first().hover();
    expect(await page.getByRole('tooltip').innerText()).toMatch(/s from 08:2.*\n\d+ reconcile/);
    await busiest.locator('.histogram').first().click();
    await page.waitForURL(/#/);
    expect(page.url()).toMatch(/#from=1\d\d.*&to=1\d\d/);
  });

  test('open a folded error to examples with their line numbers', async () => {
    const { evidence } = reportOf('pods-dying').errors.find(({ template }) => template.includes('connection refused'));
    const page = await open(htmlOf('pods-dying'));
    expect(await textsOf(page, '#errors .place')).toEqual([]);
    for (const summary of await page.locator('.error-kind > summary').all()) await summary.click();
    expect(await textsOf(page, '#errors .place')).toContainEqual(expect.stringMatching(`:${evidence[0].line}$`));
  });
});
