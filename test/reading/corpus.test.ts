import { describe, expect, it } from 'vitest';
import { CORPUS as corpus, recording } from '../support/cli.js';
import { read } from './read.js';

it('reads every line of the bundled recordings', async () => {
  const { inputs, skipped } = await read([recording('')]);
  expect(inputs.filter(({ unparsed, overLimit }) => unparsed + overLimit > 0)).toEqual([]);
  expect(skipped.map(({ name }) => name.split('/').at(-1))).toEqual(['answers.json']);
});

describe.skipIf(!corpus)('the real logs', () => {
  it.each([
    ['odh/kuberay-e2e.log', 14_179, 1753],
    ['odh/kueue.log', 364, 108],
    ['public/kueue-e2e-cri.log', 795, 158],
    ['public/machine-set-operator-klog.log', 896, 347],
    ['public/karpenter.log', 311, 83],
    ['public/node-tuning-conflict-storm.log', 167, 0],
    ['public/kuberay-2023-rayservice.log', 287, 0],
  ])('%s has %i lines and %i reconciles', async (name, lines, reconciles) => {
    const { logs, inputs } = await read([`${corpus}/${name}`]);
    expect(inputs).toMatchObject([{ lines, unparsed: 0 }]);
    expect(new Set(logs.flatMap(({ reconcileID }) => reconcileID ?? [])).size).toBe(reconciles);
  });

  it('keeps the repeated keys and the steps back in time of the OpenDataHub log', async () => {
    const { logs } = await read([`${corpus}/odh/kuberay-e2e.log`]);
    expect(logs.filter(({ fields }) => new Map(fields).size < fields.length)).toHaveLength(507);
    expect(logs.filter(({ at }, index) => at < logs[index - 1]?.at)).toHaveLength(19);
    expect(logs.filter(({ level }) => level === 'error')).toHaveLength(693);
  });

  it('finds the entries within test output', async () => {
    const { messages } = await read([`${corpus}/public/kuberay-2023-envtest.log`]);
    expect(messages.filter((message) => message === 'UpdateState')).toHaveLength(16);
    expect(messages.filter((message) => message === 'Reconciler error')).toHaveLength(5);
  });

  it.each([
    ['public/events.json', 67],
    ['public/events.yaml', 303],
    ['odh/operator-events.txt', 14],
  ])('%s has %i events', async (name, count) => {
    expect((await read([`${corpus}/${name}`])).events).toHaveLength(count);
  });

  it.each([
    ['recorded', ['README.md', 'answers.json']],
    ['ray', []],
  ])('reads every line under %s', async (folder, notLogs) => {
    const { inputs, skipped } = await read([`${corpus}/${folder}`]);
    expect(inputs.filter(({ unparsed, overLimit }) => unparsed + overLimit > 0)).toEqual([]);
    expect(skipped.map(({ name }) => name.split('/').at(-1))).toEqual(notLogs);
  });
});
