import { gzipSync } from 'node:zlib';
import { tar, zip, zstd } from './pack.js';
import { readOne, SAMPLE_LOG } from './read.js';

/** A recorded KubeRay log, and the same log as each logger, wrapper and tool would have delivered it. */
export const clean = SAMPLE_LOG;

const lines = clean.trimEnd().split('\n');
const { logs } = await readOne(clean);

const POD = 'kuberay-operator-7d9f8b6c5-x2x4k';
const CONTAINER = 'kuberay-operator';
const NAMESPACE = 'ray-system';
const labels = { namespace_name: NAMESPACE, pod_name: POD, container_name: CONTAINER };

const nano = (at) => at.replace('Z', '123456Z');
const quote = JSON.stringify;
const isText = (index, key, text) =>
  lines[index].includes(`${quote(key)}:"`) && !lines[index].includes(`${quote(key)}:${text}`);
const printed = (index, [key, text]) => (text === '' || isText(index, key, text) ? quote(text) : text);
const withoutTrace = ({ fields }) => fields.filter(([key]) => key !== 'stacktrace');

/** Each encoding gives, for every entry, its time and its lines. */
const encode = (format) => logs.map((log, index) => ({ at: log.at, lines: format(log, index).split('\n') }));

function consoleLine(log, index, time = log.at, caller = '') {
  const fields = withoutTrace(log).map((field) => `${quote(field[0])}: ${printed(index, field)}`);
  const columns = [
    time,
    log.level.toUpperCase(),
    log.logger,
    caller,
    log.message,
    fields.length && `{${fields.join(', ')}}`,
  ];
  return [columns.filter(Boolean).join('\t'), log.trace].filter(Boolean).join('\n');
}

function pairs(log, index, key = (name) => name) {
  const fields = log.fields.map((field) => `${key(field[0])}=${printed(index, field)}`);
  return [...(log.logger ? [`${key('logger')}=${quote(log.logger)}`] : []), ...fields].join(' ');
}

const klogHeader = ({ level, at }) =>
  `${level[0].toUpperCase()}${at.slice(5, 7)}${at.slice(8, 10)} ${at.slice(11, 23)}456       1 main.go:12]`;
const withTime = (format) =>
  encode((log, index) => lines[index].replace(/"ts":"[^"]+"/, `"ts":${format(Date.parse(log.at))}`));

const json = encode((_, index) => lines[index]);
const zapConsole = encode((log, index) => consoleLine(log, index));
const klog = encode((log, index) => `${klogHeader(log)} ${quote(log.message)} ${pairs(log, index)}`);

const wrap = (entries, wrapper) =>
  entries.map(({ at, lines }) => ({ at, lines: lines.flatMap((line) => wrapper(line, at)) }));
const linesOf = (entries) => entries.flatMap((entry) => entry.lines);
const text = (entries) => `${linesOf(entries).join('\n')}\n`;
const newestFirst = (entries) => `${linesOf(entries).reverse().join('\n')}\n`;
const parts = (line) => line.match(/.{1,300}/g);

const WRAPPERS = {
  timestamps: (line, at) => `${nano(at)} ${line}`,
  'kubectl --prefix': (line) => `[pod/${POD}/${CONTAINER}] ${line}`,
  'kubectl --prefix --timestamps': (line, at) => `[pod/${POD}/${CONTAINER}] ${nano(at)} ${line}`,
  stern: (line) => `${POD} ${CONTAINER} ${line}`,
  'stern -A in colour': (line) =>
    `\x1b[32m${NAMESPACE}\x1b[0m \x1b[32m${POD}\x1b[0m \x1b[36m${CONTAINER}\x1b[0m ${line}`,
  'stern -o json': (line) =>
    quote({ message: line, nodeName: 'n', namespace: NAMESPACE, podName: POD, containerName: CONTAINER }),
  CRI: (line, at) => `${nano(at)} stderr F ${line}`,
  'CRI in parts': (line, at) =>
    parts(line).map((part, index, all) => `${nano(at)} stderr ${all[index + 1] ? 'P' : 'F'} ${part}`),
  Docker: (line, at) => quote({ log: `${line}\n`, stream: 'stderr', time: nano(at) }),
  'Docker in parts': (line, at) =>
    parts(line).map((part, index, all) =>
      quote({ log: all[index + 1] ? part : `${part}\n`, stream: 'stderr', time: nano(at) }),
    ),
  'Fluent Bit around CRI': (line, at) => quote({ log: `${nano(at)} stderr F ${line}`, kubernetes: labels }),
  CloudWatch: (line, at) =>
    quote({ timestamp: Date.parse(at), message: quote({ log: line, kubernetes: labels }), ingestionTime: 1 }),
  'GitHub Actions': (line, at) => `${at.replace('Z', '1234Z')} ${line}`,
  'gh run view --log': (line, at) => `e2e (1.34)\tShow operator logs\t${at.replace('Z', '1234Z')} ${line}`,
  Buildkite: (line, at) => `[${at.slice(0, 19)}Z] ${line}`,
  'indented in colour': (line) => `  \x1b[38;5;243m${line}\x1b[0m`,
  quoted: (line) => `> ${line}`,
  'quoted Actions around CRI': (line, at) => `> ${nano(at)} ${nano(at)} stdout F ${line}`,
};

const loki = (line, at) => `${at.slice(0, 19)}Z {container="${CONTAINER}", pod="${POD}"}   ${line}`;
const cloudEntry = (key, payload, at) =>
  `{"insertId":"a1","${key}":${payload},"resource":${quote({ type: 'k8s_container', labels })},"severity":"ERROR","timestamp":"${nano(at)}"}`;
const cloudJson = wrap(json, (line, at) => cloudEntry('jsonPayload', line, at));
const cloudText = (entries) => wrap(entries, (line, at) => cloudEntry('textPayload', quote(line), at));
const array = (entries) => `[${linesOf(entries).reverse().join(',')}]`;

/** Unlike `JSON.stringify`, it keeps repeated keys. */
const pretty = (source) =>
  source.replace(/"(?:[^"\\]|\\.)*"|[{[,:}\]]/g, (token) => {
    if (token.length > 1) return token;
    return '}]'.includes(token) ? `\n${token}` : token === ':' ? ': ' : `${token}\n  `;
  });

const goTestJson = (line, at) => quote({ Time: nano(at), Action: 'output', Package: 'e2e', Output: `${line}\n` });
const dump = (log) =>
  `${quote({ kind: 'NodeList', apiVersion: 'v1', metadata: {}, items: [] }, null, 4)}\n` +
  `==== START logs for container ${CONTAINER} of pod ${NAMESPACE}/${POD} ====\n${log}` +
  `==== END logs for container ${CONTAINER} of pod ${NAMESPACE}/${POD} ====\n`;

const ENCODINGS = { JSON: json, console: zapConsole, klog };

const wrapped = Object.entries(ENCODINGS).flatMap(([encoding, entries]) => [
  [encoding, text(entries)],
  ...Object.entries(WRAPPERS).map(([name, wrapper]) => [`${encoding}, ${name}`, text(wrap(entries, wrapper))]),
  [`${encoding}, Loki`, newestFirst(wrap(entries, loki))],
  [`${encoding}, newest first`, newestFirst(entries)],
  [`${encoding}, Cloud Logging text`, pretty(array(cloudText(entries)))],
  [`${encoding}, go test -json`, text(wrap(entries, goTestJson))],
  [`${encoding}, cluster-info dump`, dump(text(entries))],
]);

export const TEXT_SHAPES = {
  ...Object.fromEntries(wrapped),
  'epoch seconds': text(withTime((time) => time / 1000)),
  'epoch milliseconds': text(withTime((time) => time)),
  'epoch nanoseconds': text(withTime((time) => `${time}999999`)),
  'an offset': text(withTime((time) => quote(new Date(time - 19_800_000).toISOString().replace('Z', '-05:30')))),
  'other spellings': clean.replace(
    /^\{"level":"(\w+)","ts":(.*?)"msg":/gm,
    (_, level, rest) => `{"time":${rest}"level":"${level.toUpperCase()}","message":`,
  ),
  'console with a caller': text(encode((log, index) => consoleLine(log, index, log.at, 'ray/main.go:12'))),
  'console with a float for a time': text(
    encode((log, index) => consoleLine(log, index, (Date.parse(log.at) / 1000).toExponential().replace('e+', 'e+0'))),
  ),
  'console with four spaces for a tab': text(zapConsole).replaceAll('\t', '    '),
  'console with tabs expanded': text(zapConsole).replace(/([^\t\n]*)\t/g, (_, column) =>
    column.padEnd((column.length | 7) + 1),
  ),
  klogr: text(encode((log, index) => `${klogHeader(log)}  "msg"=${quote(log.message)} ${pairs(log, index, quote)}`)),
  logfmt: text(
    encode((log, index) => `time="${log.at}" level=${log.level} msg=${quote(log.message)} ${pairs(log, index)}`),
  ),
  'every encoding by turns': text(logs.map((_, index) => [json, zapConsole, klog][index % 3][index])),
  'Cloud Logging array': pretty(array(cloudJson)),
  'Cloud Logging array, minified': array(cloudJson),
  'Cloud Logging stream': newestFirst(cloudJson),
  'Cloud Logging stream, pretty': pretty(newestFirst(cloudJson)),
  'pretty-printed': pretty(clean),
  'an array of entries': `[\n${lines.join(',\n')}\n]\n`,
  'two objects on a line': clean.replace(/\n(.*\n)/g, '$1'),
  'a fenced paste with a prompt': `\`\`\`json\nme@laptop:~$ kubectl logs deploy/kuberay-operator\n${clean}\`\`\`\n`,
  CRLF: text(zapConsole).replaceAll('\n', '\r\n'),
  'no-break spaces': text(zapConsole).replaceAll(' ', '\u00a0'),
  'trailing spaces': text(klog).replaceAll('\n', '  \n'),
  'CR alone': clean.replaceAll('\n', '\r'),
  'blank lines': text(zapConsole).replaceAll('\n', '\n \n\n'),
  'a byte order mark': `\ufeff${clean}`,
  'no last line ending': clean.trimEnd(),
};

const utf16 = Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`, 'utf16le');
const cri = TEXT_SHAPES['JSON, CRI'];

export const BINARY_SHAPES = {
  'UTF-16': utf16,
  'UTF-16, big-endian': Buffer.from(utf16).swap16(),
  'UTF-16 with no mark': utf16.subarray(2),
  'a hole left by rotation': Buffer.concat([Buffer.alloc(5000), Buffer.from(clean)]),
  gzip: gzipSync(clean),
  'two gzip streams': Buffer.concat([gzipSync(clean.slice(0, 5000)), gzipSync(clean.slice(5000))]),
  zstd: zstd(clean),
  'e2e-log.tar': await tar({ 'kuberay-operator.log': clean }),
  'must-gather': gzipSync(
    await tar({
      [`namespaces/${NAMESPACE}/pods/${POD}/${CONTAINER}/${CONTAINER}/logs/current.log`]:
        TEXT_SHAPES['JSON, timestamps'],
    }),
  ),
  "kind's two copies in an artifact": zip({
    'logs.tar.zst': zstd(
      await tar({
        [`node/pods/${NAMESPACE}_${POD}_0a1b-2c3d/${CONTAINER}/0.log`]: cri,
        [`node/containers/${POD}_${NAMESPACE}_${CONTAINER}-${'ab'.repeat(32)}.log`]: cri,
      }),
    ),
  }),
  'overlapping dumps': zip({ 'b.log': text(json.slice(0, 150)), 'a.log': text(wrap(json.slice(80), WRAPPERS.Docker)) }),
};
