import { translate } from './translate.js';

/** Each script of the pair defines a global of its own name. */
async function loadWasm(name) {
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src: `/${name}.js`, onload, onerror }));
  });
  return globalThis[name](`/${name}.wasm`);
}

const TRANSLATORS = {
  async tepui(cases) {
    const compiler = await import('./compiler.js');
    for (const test of cases) translate(compiler, test);
  },
  async wasm(programs) {
    const [glslang, twgsl] = await Promise.all(['glslang', 'twgsl'].map(loadWasm));
    for (const { stage, source } of programs.flat()) {
      const code = twgsl.convertSpirV2WGSL(glslang.compileGLSL(source, stage, false));
      if (!code.includes(`@${stage}`)) throw new Error('the pair wrote no entry point');
    }
  },
};

globalThis.timeTranslator = async (translator, json) => {
  const programs = JSON.parse(json);
  const start = performance.now();
  await TRANSLATORS[translator](programs);
  return performance.now() - start;
};
