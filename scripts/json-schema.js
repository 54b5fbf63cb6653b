import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';

/** Writes the JSON Schema of the report. Its zod schema is TypeScript, so it is compiled and run in memory. */
export async function emitJsonSchema(file) {
  const contents = `
    import { z } from 'zod';
    import { reportSchema } from './src/report/schema.ts';
    export default z.toJSONSchema(reportSchema.meta({ title: 'rayops report' }));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const source = Buffer.from(outputFiles[0].contents).toString('base64');
  const { default: schema } = await import(`data:text/javascript;base64,${source}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(schema, null, 2)}\n`);
}
