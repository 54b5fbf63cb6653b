import type { Life, Wait } from './life.js';
import { isTeardownEffect } from './teardown.js';

/** The waits that the operator announces. Back-off makes one go quiet without ending it. */
export function announcedWaits(life: Life): Wait[] {
  const waits: Wait[] = [];
  const open = new Map<string, Wait>();
  for (const { event, at, count, evidence } of life.facts) {
    if (event.type !== 'waiting' && event.type !== 'wait-over') continue;
    const wait = open.get(event.kind);
    if (event.type === 'wait-over') {
      if (wait) [wait.end, wait.endEvidence] = [at, evidence];
      open.delete(event.kind);
    } else if (wait) {
      wait.checks += count;
      wait.subject = event.subject;
    } else if (!isTeardownEffect(life, at)) {
      const begun = { name: event.kind, start: at, end: life.end, evidence, subject: event.subject, checks: count };
      open.set(event.kind, begun);
      waits.push(begun);
    }
  }
  return waits;
}
