import type { EmittedCode } from '@tepui/shader-build/program/emit';

/** A string literal that is safe in any JavaScript, even inside a page's `<script>`. */
export function literal(text: string): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/<(?=[/!])|[\u2028\u2029]/g, escaped);
}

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
