import { literal } from '@tepui/shader-build/literal';
import type { EmittedCode } from '@tepui/shader-build/program/emit';

/** Parsed rather than written as an object, in which a key named `__proto__` would not be a key. */
export function data(value: object): string {
  return `/* @__PURE__ */ JSON.parse(${literal(JSON.stringify(value))})`;
}

export function sourceModule(code: string): string {
  return `export default ${literal(code)};\n`;
}

export function programModule({ stages, layout, library }: EmittedCode): string {
  if (library) return `export default ${data({ ...library, layout })};\n`;
  const fields = Object.entries(stages).map(([stage, { code, ...others }]) => {
    const value = typeof code === 'string' ? literal(code) : `/* @__PURE__ */ new Uint32Array([${code.join(',')}])`;
    const rest = Object.entries(others).flatMap(([key, item]) => (item ? `, ${key}: ${data(item)}` : []));
    return `  ${literal(stage)}: { code: ${value}${rest.join('')} },\n`;
  });
  return `export default {\n stages: {\n${fields.join('')} },\n layout: ${data(layout)},\n};\n`;
}
