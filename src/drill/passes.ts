import { getOrAdd, groupBy } from '../collections.js';
import type { Reconcile } from '../model/record/reconcile.js';
import { type Field, repeatsSubject } from '../operators/line-parts.js';
import { type Dump, dumpsIn, roleOfDump } from '../operators/status-dumps.js';
import type { Level } from '../parse/record.js';
import { refOf } from '../ref.js';
import { resultOf } from '../report/controllers.js';
import { iso, seconds } from '../report/time.js';
import type { HeldLine } from './held-lines.js';
import type { Hide } from './hiding.js';
import { type Change, changesBetween, type FlatStatus, flatten } from './status-diff.js';

/** What became of the status in a line. `skipped`: the operator saw no need to write it. */
export type Write = 'written' | 'failed' | 'skipped';

export interface Line {
  readonly at: string;
  readonly input: string;
  readonly line: number;
  readonly level: Level;
  readonly message: string;
  readonly fields: readonly Field[];
  /** In place of the fields that held a status. */
  readonly changes?: readonly Change[];
  readonly write?: Write;
}

/** A reconcile with its lines, or a line that belongs to none. */
export interface Pass {
  readonly id: string | null;
  readonly controller: string;
  readonly object: string;
  readonly start: string;
  readonly seconds: number;
  readonly result: ReturnType<typeof resultOf> | null;
  readonly lines: readonly Line[];
}

/** The lines of one reconcile, or a single line outside any. Never empty. */
export type Group = readonly [HeldLine, ...HeldLine[]];

export function groupsOf(lines: readonly HeldLine[]): Group[] {
  return [...groupBy(lines, (line): Reconcile | HeldLine => line.reconcile ?? line).values()] as unknown as Group[];
}

/** What became of each status in a group, line by line. */
export function writesIn(group: Group): (Write | undefined)[] {
  const roles = group.map(({ message, fields }) => roleOfDump(message, dumpsIn(message, fields)));
  const lastWrite = roles.lastIndexOf('write');
  return group.map(({ reconcile, failedWrites }, index): Write | undefined => {
    if (roles[index] === undefined) return undefined;
    if (index > lastWrite) return 'skipped';
    return reconcile && reconcile.failedWrites > failedWrites ? 'failed' : 'written';
  });
}

/** Makes held lines readable. It is given groups in order, since some dumps can only be compared with the one before. */
export class PassReader {
  private readonly lastDumps = new Map<string, Map<string, FlatStatus>>();

  constructor(private readonly hide: Hide) {}

  read(group: Group): Pass {
    const [{ reconcile, subject, logger, at }] = group;
    const writes = writesIn(group);
    return {
      id: reconcile?.id ?? null,
      controller: reconcile?.lane.controller ?? logger,
      object: refOf(subject.id),
      start: iso(reconcile?.start ?? at),
      seconds: reconcile ? seconds(reconcile.end - reconcile.start) : 0,
      result: reconcile ? resultOf(reconcile) : null,
      lines: group.map((line, index): Line => this.readLine(line, writes[index])),
    };
  }

  private readLine(held: HeldLine, write: Write | undefined): Line {
    const { at, input, line, level, message, fields, subject } = held;
    const dumps = dumpsIn(message, fields);
    const inDump = new Set(dumps.flatMap(({ before, after }) => [before, after]));
    const changes = dumps.flatMap((dump) => this.changesIn(dump, refOf(subject.id), write));
    return {
      at: iso(at),
      input,
      line,
      level,
      message: this.hide(message),
      fields: fields
        .filter((field): boolean => !inDump.has(field) && !repeatsSubject(field, subject.id))
        .map(({ key, value }): Field => ({ key: this.hide(key), value: this.hide(value, key) })),
      changes: dumps.length > 0 ? changes.map((change): Change => this.hidden(change)) : undefined,
      write,
    };
  }

  private changesIn({ path, before, after }: Dump, ref: string, write: Write | undefined): Change[] {
    const status = flatten(after.value, path);
    if (before) return changesBetween(flatten(before.value, path), status);
    const known = getOrAdd(this.lastDumps, ref, () => new Map<string, FlatStatus>());
    const changes = changesBetween(known.get(after.key) ?? new Map(), status);
    if (write !== 'failed') known.set(after.key, status);
    return changes;
  }

  private hidden({ path, from, to }: Change): Change {
    const name = path.slice(path.lastIndexOf('.') + 1);
    return { path: this.hide(path), from: from && this.hide(from, name), to: to && this.hide(to, name) };
  }
}
