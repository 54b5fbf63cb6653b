import { readFileSync } from 'node:fs';
import { type JsonScanner, PlainJsonScanner } from './json-scanner.js';
import { SimdJsonScanner } from './simd-scanner.js';

/** Shared by all readers: each copies what it needs from the table before anything else scans. */
export const scanner: JsonScanner = fastestScanner();

function fastestScanner(): JsonScanner {
  try {
    return new SimdJsonScanner(readFileSync(new URL('./scanner.wasm', import.meta.url)));
  } catch {
    // Unbuilt source, a processor without SIMD, or `node --jitless`
    return new PlainJsonScanner();
  }
}
