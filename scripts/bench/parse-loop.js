// The one-liner that rayops is measured against: JSON.parse on each line of a file, or of stdin.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

const [file] = process.argv.slice(2);
createInterface({ input: file ? createReadStream(file) : process.stdin }).on('line', (line) => JSON.parse(line));
