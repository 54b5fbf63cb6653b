import { expect, test } from 'vitest';
import { boxOf, describeInBrowser, drawn, lane, lanesOn, open, press, textsOf } from './browser.js';
import { htmlOf, reportOf } from './reports.js';

const JOB = 'RayJob/etl/export';
const FIRST_CLUSTER = 'RayCluster/etl/export-xh6j4';
const SECOND_CLUSTER = 'RayCluster/etl/export-zhppz';
const BAR = `[data-lane="${SECOND_CLUSTER}"] [data-item="phase-0"]`;
const TALL = { viewport: { width: 1280, height: 1000 } };

async function openTimeline(name = 'pods-dying', options = {}) {
  const page = await open(htmlOf(name), { ...TALL, ...options });
  await page.locator('#timeline').evaluate((section) => section.scrollIntoView());
  await drawn(page);
  return page;
}

describeInBrowser('the swimlanes', () => {
  test('nest namespace, job, cluster and pod, and fold', async () => {
    const page = await openTimeline();
    const keys = ['namespace:etl', JOB, FIRST_CLUSTER, `${FIRST_CLUSTER}/pod-0`];
    for (const [index, key] of keys.entries())
      expect(await lane(page, key).getAttribute('aria-level')).toBe(String(index + 1));

    await lane(page, JOB).locator('.fold').click();
    expect(await lanesOn(page)).not.toContain(FIRST_CLUSTER);
    expect(await lane(page, JOB).getAttribute('aria-expanded')).toBe('false');
  });

  test('put a bar at its time on the axis, and hatch waits', async () => {
    const page = await openTimeline();
    const ticks = await page
      .locator('#timeline .tick')
      .evaluateAll((all) => all.map((tick) => [tick.textContent, tick.getBoundingClientRect().left]));
    const [[firstLabel, firstX], [secondLabel, secondX]] = ticks;
    const timeOf = (label) => Date.parse(`2026-12-25T${label}Z`);
    const xOf = (time) =>
      firstX +
      ((Date.parse(time) - timeOf(firstLabel)) / (timeOf(secondLabel) - timeOf(firstLabel))) * (secondX - firstX);
    const [{ start, end }] = reportOf('pods-dying').objects.find(({ ref }) => ref === SECOND_CLUSTER).phases;
    expect(await boxOf(page, BAR)).toMatchObject({
      left: expect.closeTo(xOf(start), 0),
      right: expect.closeTo(xOf(end), 0),
    });

    const fill = await page.evaluate(() => getComputedStyle(document.querySelector('.lane .wait')).backgroundImage);
    expect(fill).toContain('repeating-linear-gradient');
  });

  test('show neither a crash-looping pod as ready, nor a pod in teardown as failed', async () => {
    const dying = await openTimeline();
    expect(await textsOf(dying, '[data-lane^="RayCluster/research/sandbox/"] .phase.running')).toEqual([]);
    expect(await textsOf(dying, '[data-lane^="RayCluster/research/sandbox/"] .phase.starting')).not.toEqual([]);

    const tornDown = await openTimeline('e2e-red');
    expect(await textsOf(tornDown, '.pod .phase.failed')).toEqual([]);
    expect(await textsOf(tornDown, '.pod .phase.finished')).not.toEqual([]);
  });

  test('cross every lane with an operator restart, which opens to its line', async () => {
    const page = await openTimeline('apiserver-outage');
    const lefts = await page
      .locator('.lane')
      .evaluateAll((rows) => rows.map((row) => row.querySelector('.restart-line')?.offsetLeft));
    expect(lefts.length).toBeGreaterThan(5);
    expect([...new Set(lefts)]).toEqual([expect.any(Number)]);

    await page.locator('.lane .mark.restart').click();
    const [{ evidence }] = reportOf('apiserver-outage').restarts;
    expect(await textsOf(page, '.details .place')).toEqual([expect.stringMatching(`:${evidence.line}$`)]);
  });

  test('zoom about the pointer, pan by dragging, and fit again', async () => {
    const page = await openTimeline();
    const whole = await boxOf(page, BAR);
    await page.mouse.move(Math.round(whole.left), whole.top);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await page.waitForURL(/from=/);
    const zoomed = await boxOf(page, BAR);
    expect(zoomed.width).toBeCloseTo(whole.width * 1.6, 0);
    expect(Math.abs(zoomed.left - whole.left)).toBeLessThan(2);

    await page.mouse.down();
    await page.mouse.move(Math.round(whole.left) - 80, whole.top, { steps: 4 });
    await page.mouse.up();
    expect((await boxOf(page, BAR)).left).toBeCloseTo(zoomed.left - 80, 0);
    expect(await page.locator('.details').isVisible()).toBe(false);

    await page.getByRole('button', { name: 'Fit' }).click();
    expect(await boxOf(page, BAR)).toEqual(whole);
  });

  test('describe a bar under the pointer', async () => {
    const page = await openTimeline();
    await page.locator(BAR).hover();
    expect(await page.getByRole('tooltip').innerText()).toMatch(
      /^Provisioning\n08:23:04\.\d+ to 08:23:\d\d\.\d+, 24 s$/,
    );
    await page.mouse.move(0, 0);
    expect(await page.getByRole('tooltip').count()).toBe(0);
  });

  test("show a bar's own transitions and lines, even after a shaky click", async () => {
    const page = await openTimeline();
    const { left, top } = await boxOf(page, BAR.replace(SECOND_CLUSTER, JOB));
    await page.mouse.move(left + 10, top + 8);
    await page.mouse.down();
    await page.mouse.move(left + 12, top + 8);
    await drawn(page);
    await page.mouse.up();

    expect(await textsOf(page, '.details h3')).toEqual(['Initializing']);
    const { transitions, phases } = reportOf('pods-dying').objects.find(({ ref }) => ref === JOB);
    const lines = (await textsOf(page, '.details .place')).map((place) => Number(place.split(':').at(-1)));
    const during = transitions.filter(({ at }) => at >= phases[0].start && at <= phases[0].end);
    expect(lines).toEqual(expect.arrayContaining(during.map(({ evidence }) => evidence.line)));
    expect(lines).not.toContain(transitions.at(-1).evidence.line);
  });

  test('zoom to a finding, and undo the filter that hid it', async () => {
    const page = await open(htmlOf('pods-dying'));
    await page.getByLabel('namespace', { exact: true }).selectOption('batch');
    await page.locator('.title', { hasText: 'oom-killed' }).click();
    expect(await textsOf(page, '.lit .name')).toEqual(['aggregate', 'aggregate-ntjbz']);
    const [band, track] = [await boxOf(page, '.lit .band'), await boxOf(page, '.lit .track')];
    expect(band.width / track.width).toBeGreaterThan(0.5);
    expect(band.left).toBeGreaterThan(track.left);
    expect(band.bottom).toBeLessThan(800);
  });

  test('align lanes at their starts', async () => {
    const page = await openTimeline();
    const earlier = BAR.replace(SECOND_CLUSTER, FIRST_CLUSTER);
    const gap = async () => (await boxOf(page, BAR)).left - (await boxOf(page, earlier)).left;
    expect(await gap()).toBeGreaterThan(100);
    await page.getByRole('button', { name: 'Align starts' }).click();
    expect(Math.abs(await gap())).toBeLessThan(1);
    expect(await textsOf(page, '#timeline .tick')).toContain('+0:00');
  });

  test.each([1024, 1280, 1440])('keep axis labels apart and the page within %i px, at any zoom', async (width) => {
    const page = await openTimeline('kueue-queues', { viewport: { width, height: 800 } });
    await page.getByRole('tree').focus();
    for (let step = 0; step < 12; step++) {
      const boxes = await page
        .locator('#timeline .tick')
        .evaluateAll((all) => all.map((tick) => tick.getBoundingClientRect().toJSON()));
      expect(boxes.length).toBeGreaterThan(1);
      expect(boxes.filter(({ left }, index) => left < boxes[index - 1]?.right)).toEqual([]);
      await press(page, '+', '+');
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
});

describeInBrowser('the filters', () => {
  test.each([
    ['namespace', 'batch', ['namespace:batch', 'RayCluster/batch/shuffle']],
    ['kind', 'RayJob', ['namespace:etl', 'RayJob/etl/aggregate', JOB]],
    ['outcome', 'never-ready', ['namespace:research', 'RayCluster/research/sandbox']],
    [
      'severity',
      'error',
      [
        'namespace:etl',
        JOB,
        'namespace:research',
        'RayCluster/research/sandbox',
        'namespace:batch',
        'RayCluster/batch/shuffle',
      ],
    ],
  ])('keep what has the %s %s', async (filter, value, expected) => {
    const page = await openTimeline();
    await page.getByLabel(filter, { exact: true }).selectOption(value);
    expect(await lanesOn(page)).toEqual(expected);
  });

  test('search names, folded pods and error text, and keep the owners of what they find', async () => {
    const page = await openTimeline();
    const search = page.getByRole('searchbox');
    await search.fill('ZHPPZ-head');
    expect(await lanesOn(page)).toEqual(['namespace:etl', JOB, SECOND_CLUSTER]);

    await search.fill(
      reportOf('pods-dying')
        .objects.find(({ ref }) => ref.endsWith('/shuffle'))
        .pods.at(-1).name,
    );
    expect(await textsOf(page, '.lane.pod')).toHaveLength(1);

    await search.fill('connection refused');
    expect(await lanesOn(page)).toEqual(['namespace:etl', 'RayJob/etl/aggregate']);

    await search.fill('.*(');
    expect(await lanesOn(page)).toEqual([]);
    await page.getByRole('button', { name: 'Clear the filters' }).click();
    expect(await lanesOn(page)).toContain(JOB);
  });
});

describeInBrowser('the keyboard', () => {
  test('goes from a finding to its lanes, bars and back', async () => {
    const page = await open(htmlOf('pods-dying'));
    await press(page, 'Tab', 'Tab', 'Enter');
    expect(await textsOf(page, '.lit .name')).toEqual(['sandbox']);

    await press(page, 'ArrowDown');
    expect(await textsOf(page, '.details h3')).toEqual(['RayCluster research/sandbox']);
    const active = await page.getByRole('tree').getAttribute('aria-activedescendant');
    expect(await textsOf(page, `#${active} .name`)).toEqual(['sandbox']);

    await press(page, 'ArrowRight');
    expect(await textsOf(page, '.details h3')).toEqual(['Provisioning']);
    await press(page, 'Enter');
    expect(await page.locator(`#${active}`).getAttribute('aria-expanded')).toBe('false');

    await press(page, 'End');
    expect(await textsOf(page, `#${active} .name`)).toEqual(['shuffle']);
    await press(page, 'Tab', 'Escape');
    expect(await page.locator('.details').isVisible()).toBe(false);
    await press(page, 'Escape');
    expect(await page.locator('.banner').isVisible()).toBe(false);
  });

  test('zooms, pans, fits and searches', async () => {
    const page = await openTimeline();
    await page.getByRole('tree').focus();
    const whole = await boxOf(page, BAR);
    await press(page, '+');
    const zoomed = await boxOf(page, BAR);
    expect(zoomed.width).toBeGreaterThan(whole.width);
    await press(page, 'Shift+ArrowLeft');
    expect((await boxOf(page, BAR)).left).toBeGreaterThan(zoomed.left);
    await press(page, '0');
    expect(await boxOf(page, BAR)).toEqual(whole);

    await press(page, '/', ...'batch/');
    expect(await page.getByRole('searchbox').inputValue()).toBe('batch/');
  });
});

describeInBrowser('the fragment', () => {
  test('brings the same view to another reader', async () => {
    const page = await openTimeline();
    expect(page.url()).not.toContain('#');
    await page.getByLabel('namespace', { exact: true }).selectOption('etl');
    await page.getByRole('searchbox').fill('export');
    await page.getByRole('button', { name: 'Align starts' }).click();
    await lane(page, FIRST_CLUSTER).locator('.fold').click();
    await page.locator(BAR).click();
    await press(page, '+');
    await page.waitForURL(/from=/);

    const other = await open(htmlOf('pods-dying'), { ...TALL, fragment: new URL(page.url()).hash });
    for (const selector of ['.lane', '#timeline .tick', '.details', '.selected'])
      expect(await textsOf(other, selector)).toEqual(await textsOf(page, selector));
    expect(await other.getByRole('searchbox').inputValue()).toBe('export');
    expect((await boxOf(other, '#timeline')).top).toBeLessThan(50);
  });

  test('is followed when it is edited', async () => {
    const page = await openTimeline();
    await page.goto(`${page.url()}#namespace=batch`);
    expect(await lanesOn(page)).toEqual(['namespace:batch', 'RayCluster/batch/shuffle']);
  });

  test.each([
    '#',
    '#%E0%A4%A&&==',
    '#from=NaN&to=Infinity',
    '#from=-1e300&to=1e300',
    '#from=1e300&to=2e300',
    '#from=9&to=1',
    '#from=50&to=50.0000001&aligned',
    '#__proto__=1&lane=constructor&item=__proto__&toggled=toString&spotlight=<img src=x onerror=alert(1)>',
  ])('leaves a working chart when it is %s', async (fragment) => {
    const page = await open(htmlOf('pods-dying'), { fragment });
    expect(await lanesOn(page)).toContain(JOB);
    const ticks = (await textsOf(page, '#timeline .tick')).filter(Boolean);
    expect(ticks.length).toBeGreaterThan(1);
    for (const tick of ticks) expect(tick).toMatch(/^\+?[\d:.]+$/);
  });
});
