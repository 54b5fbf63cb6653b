import { expect, it } from 'vitest';
import { analyze } from '../../dist/index.js';
import { manyObjects } from '../../scripts/bench/extremes.js';
import { rayops } from '../support/cli.js';

const content = [...manyObjects(4000)].join('');
const detailsOf = ({ transitions, pods, marks }) => transitions.length + pods.length + marks.length;

it('keeps every object of a full report, and the details of those with findings and of the latest', async () => {
  const { objects, findings, notes } = await analyze({ name: 'operator.log', content });
  const byRef = new Map(objects.map((object) => [object.ref, object]));
  const cut = objects.filter(({ omitted }) => omitted);
  expect(objects).toHaveLength(4000);
  expect(notes).toEqual([expect.stringContaining(`leaves out those of ${cut.length.toLocaleString('en')} objects`)]);
  expect(findings.flatMap((finding) => finding.objects)).toContain('RayJob/team-0/job-0');
  expect(byRef.get('RayJob/team-0/job-0').transitions).not.toEqual([]);
  expect(byRef.get('RayJob/team-1/job-1')).toMatchObject({
    outcome: 'succeeded',
    transitions: [],
    omitted: detailsOf(byRef.get('RayJob/team-19/job-1999')),
  });
}, 60_000);

it('shows a cut object in full to a filter and to the timeline', async () => {
  const { objects, notes } = await analyze({ name: 'operator.log', content }, { object: 'job-1' });
  expect(notes).toEqual(['Only objects that match job-1 are shown.']);
  expect(objects.map((object) => detailsOf(object) > 0)).toEqual([true, true]);

  const timeline = JSON.parse(rayops(['timeline', 'job-1', '--format', 'json'], { input: content }).stdout);
  expect(timeline.notes).toEqual([]);
  expect(timeline.steps).not.toEqual([]);
}, 60_000);
