import type { Origin } from './input.js';

const LAYOUTS: readonly RegExp[] = [
  // must-gather
  /(?:^|\/)namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/(?<container>[^/]+)\/(?:[^/]+\/)?logs\/(?:rotated\/)?[^/]+$/,
  // The kubelet's two folders, which kind exports
  /(?:^|\/)(?<namespace>[a-z0-9-]+)_(?<pod>[a-z0-9.-]+)_[0-9a-f-]+\/(?<container>[a-z0-9-]+)\/\d+\.log[^/]*$/,
  /(?:^|\/)(?<pod>[a-z0-9.-]+)_(?<namespace>[a-z0-9-]+)_(?<container>[a-z0-9-]+)-[0-9a-f]{12,64}\.log[^/]*$/,
];

const PREVIOUS_RUN = /(?:^|[/._-])previous(?:\.insecure)?\.(?:log|txt)(?:\.gz|\.zst)?$/;

/** No layout needs more of a path than this, and an archive may give a member any name. */
const LAYOUT_CHARACTERS = 1024;

/** `siblings` are the paths that were found with it. */
export function originOfPath(path: string, siblings: ReadonlySet<string>): Origin {
  const name = path.slice(-LAYOUT_CHARACTERS).replaceAll('\\', '/');
  const container = LAYOUTS.map((layout): Origin | undefined => layout.exec(name)?.groups).find(Boolean);
  const isPrevious = PREVIOUS_RUN.test(name) || (container !== undefined && hasLaterRun(path, siblings));
  return { ...container, ...(isPrevious && { previous: true }) };
}

/** The kubelet names a container's log after its restart count. */
function hasLaterRun(path: string, siblings: ReadonlySet<string>): boolean {
  const nextRun = path.replace(/\/(\d{1,9})\.log$/, (_, restarts): string => `/${Number(restarts) + 1}.log`);
  return nextRun !== path && siblings.has(nextRun);
}
