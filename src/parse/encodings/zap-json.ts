import { OPEN_BRACE } from '../bytes/ascii.js';
import { intern } from '../bytes/intern.js';
import { scanner } from '../bytes/scanner.js';
import type { Entry } from '../entry.js';
import type { Line } from '../line.js';
import type { EntryFormat } from './encoding.js';
import { LEVEL, LOGGER, MESSAGE, TIME, takeFields } from './keyed.js';

export const zapJson: EntryFormat = {
  name: 'zap-json',

  read(line, start, entry): boolean {
    if (line.bytes[start] !== OPEN_BRACE) return false;
    if (readUsual(line, start, entry)) return true;
    const end = scanner.scan(line.bytes, start, line.end);
    if (end < 0) return false;
    entry.begin('json', line, start);
    entry.end = end;
    const found = takeFields(entry, scanner.table, scanner.used, LEVEL | TIME | LOGGER | MESSAGE);
    if (!(found & MESSAGE)) return false;
    if (found & (LEVEL | TIME)) return true;
    // A log store may have moved both into its envelope. A Kubernetes Event has a message too.
    return !Number.isNaN(line.time) && entry.first('metadata') === undefined;
  },
};

/** The shortcut for a line whose opening the scanner can read by itself. */
function readUsual(line: Line, start: number, entry: Entry): boolean {
  const end = scanner.scanZap?.(line.bytes, start, line.end) ?? -1;
  if (end < 0 || !scanner.opening) return false;
  const { time, parts } = scanner.opening;
  const hasLogger = parts[1] !== parts[2];
  entry.begin('json', line, start);
  entry.end = end;
  entry.time = time[0] as number;
  entry.offset = 0;
  entry.level = parts[0] ? 'error' : 'info';
  entry.loggerAt(parts[1] as number, parts[2] as number);
  entry.message = intern(line.bytes, parts[3] as number, parts[4] as number);
  takeFields(entry, scanner.table, scanner.used, hasLogger ? 0 : LOGGER);
  return true;
}
