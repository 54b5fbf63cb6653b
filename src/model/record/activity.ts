import { getOrAdd } from '../../collections.js';
import type { Millis } from '../../parse/record.js';

export interface ControllerActivity {
  reconciles: number[];
  errors: number[];
  conflicts: number[];
}

const MAX_BUCKETS = 240;
const MEASURES = ['reconciles', 'errors', 'conflicts'] as const;

function halved(counts: readonly number[]): number[] {
  return Array.from(
    { length: Math.ceil(counts.length / 2) },
    (_, index): number => (counts[2 * index] ?? 0) + (counts[2 * index + 1] ?? 0),
  );
}

/** Counts over time per controller, in buckets that widen as the log grows. */
export class Activity {
  start: Millis | undefined;
  width: Millis = 1000;
  readonly controllers = new Map<string, ControllerActivity>();

  count(controller: string, measure: keyof ControllerActivity, at: Millis): void {
    this.start ??= at;
    while (at - this.start >= this.width * MAX_BUCKETS) this.widen();
    const index = Math.max(0, Math.floor((at - this.start) / this.width));
    const counts = getOrAdd(this.controllers, controller, emptyActivity)[measure];
    while (counts.length <= index) counts.push(0);
    counts[index] = (counts[index] ?? 0) + 1;
  }

  private widen(): void {
    this.width *= 2;
    for (const activity of this.controllers.values()) {
      for (const measure of MEASURES) activity[measure] = halved(activity[measure]);
    }
  }
}

function emptyActivity(): ControllerActivity {
  return { reconciles: [], errors: [], conflicts: [] };
}
