const MIB = 1024 * 1024;

/** Bounds on untrusted input, each far above real use. docs/inputs.md lists them. */
export const LIMITS = {
  /** etcd refuses objects over 1.5 MiB, and a line holds a few objects at most. */
  lineBytes: 16 * MIB,
  /** The deepest Kubernetes objects, managed fields included, nest about 30 levels. */
  jsonDepth: 200,
  /** Each token takes far more memory than its text. An object of etcd's largest size has about 200,000. */
  jsonTokens: 1_000_000,
  fieldsPerLine: 2048,
  traceCharacters: 256 * 1024,
  containersPerInput: 10_000,
  /** A compressed log in a tarball in a CI artifact is 4 deep. */
  archiveDepth: 8,
  archiveMembers: 100_000,
  /** Repetitive logs shrink about 100 times with gzip; gzip's own ceiling is 1,030. */
  expansionRatio: 500,
  /** The ratio is not applied to the first bytes, since a small file may be very repetitive. */
  expansionGraceBytes: 256 * MIB,
  /** The most that the zstd tool itself accepts unasked. */
  zstdWindowBytes: 128 * MIB,
  /** What must wait in memory, measured after compression. */
  heldBytes: 512 * MIB,
} as const;

export const LIMIT_NAMES = {
  line: `line length (${LIMITS.lineBytes / MIB} MiB)`,
  value: `JSON value size (${LIMITS.lineBytes / MIB} MiB or ${LIMITS.jsonTokens} tokens)`,
  depth: `JSON nesting depth (${LIMITS.jsonDepth})`,
  fields: `fields per line (${LIMITS.fieldsPerLine})`,
  trace: `stack trace length (${LIMITS.traceCharacters / 1024} KiB)`,
  containers: `containers per input (${LIMITS.containersPerInput})`,
  archiveDepth: `archive depth (${LIMITS.archiveDepth})`,
  archiveMembers: `archive members (${LIMITS.archiveMembers})`,
  expansion: `expansion (${LIMITS.expansionRatio} times the compressed size)`,
  zstdWindow: `zstd window size (${LIMITS.zstdWindowBytes / MIB} MiB)`,
  held: `data held in memory (${LIMITS.heldBytes / MIB} MiB)`,
} as const;

export class LimitError extends Error {
  constructor(limit: string) {
    super(`it passes the limit on ${limit}`);
  }
}
