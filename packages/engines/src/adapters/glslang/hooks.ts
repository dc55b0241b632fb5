const TESTED = 'It is tested with Babylon.js 9.37 and PlayCanvas 2.24';

export function changedHook(what: string): Error {
  return new Error(`@tepui/engines/glslang: ${what}. ${TESTED}.`);
}

export function requireHooks(owner: object, engine: string, title: string, names: readonly string[]): void {
  const missing = names.find((name) => !(name in owner));
  if (missing) throw changedHook(`this release of ${engine} has no '${title}.${missing}'`);
}
