import type { AnalyzeOptions } from '../analysis/options.js';
import type { Input } from '../input/input.js';
import type { Report } from '../report/types.js';
import { progressLine } from './progress.js';

/** The report of a run that is given as a log, a folder, a bundle or a stored report. */
export async function reportOfRun(input: Input, options: AnalyzeOptions): Promise<Report> {
  const opened = await (await import('../stored/open.js')).openStored(input);
  if (opened.report) return opened.report;
  const { Analysis } = await import('../analysis/analysis.js');
  const progress = progressLine();
  try {
    return (await (await Analysis.prepare([opened.input], options, { onProgress: progress.update })).read()).report();
  } finally {
    progress.clear();
  }
}
