// A JSON log in the other forms that operators and nodes write.

/** zap's opening fields, and the rest as text, because its keys repeat. */
const LINE = /^\{"level":"(\w+)","ts":"([^"]+)",(?:"logger":"([^"]*)",)?"msg":("(?:[^"\\]|\\.)*"),?(.*)\}$/gm;
const STACK_TRACE = /,?"stacktrace":("(?:[^"\\]|\\.)*")$/;
const TOKEN = /"(?:[^"\\]|\\.)*"|[{}[\]:,]|[^"{}[\]:,]+/g;

function asConsole(_line, level, time, logger, message, fields) {
  const trace = STACK_TRACE.exec(fields);
  const rest = trace ? fields.slice(0, trace.index) : fields;
  const spaced = rest.replace(TOKEN, (token) => (token === ':' || token === ',' ? `${token} ` : token));
  const columns = [time, level.toUpperCase(), logger, JSON.parse(message), spaced && `{${spaced}}`];
  return columns.filter(Boolean).join('\t') + (trace ? `\n${JSON.parse(trace[1])}` : '');
}

function asKlog(_line, level, time, logger, message, fields) {
  let depth = 0;
  let isKey = true;
  const pairs = fields.replace(TOKEN, (token) => {
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    else if (depth === 0) {
      const wasKey = isKey;
      isKey = token === ',';
      return wasKey ? token.slice(1, -1) : isKey ? ' ' : token === ':' ? '=' : token;
    }
    return token;
  });
  const header = `${level === 'error' ? 'E' : 'I'}${time.slice(5, 7)}${time.slice(8, 10)} ${time.slice(11, 23)}000`;
  return [`${header}       1 controller.go:1]`, message, logger && `logger="${logger}"`, pairs]
    .filter(Boolean)
    .join(' ');
}

export const ENCODINGS = {
  console: (log) => log.replace(LINE, asConsole),
  klog: (log) => log.replace(LINE, asKlog),
  CRI: (log) => log.replace(LINE, (line, _level, time) => `${time.slice(0, 23)}000000Z stderr F ${line}`),
};
