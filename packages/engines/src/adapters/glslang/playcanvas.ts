import { announce } from './authors';
import { requireHooks } from './hooks';
import { type Glslang, twgsl } from './pair';

interface Definition {
  vshader?: string;
  fshader?: string;
  vincludes?: Map<string, string>;
  fincludes?: Map<string, string>;
}

interface Shader {
  definition: Definition;
  init(): void;
}

interface Device {
  shaders: Shader[];
  createShaderImpl(shader: Shader): unknown;
}

/** The last thing that the engine puts before the author's text, with the tabs of its own template. */
const END_OF_HEAD = /#define SHADER_NAME .*\n\n?(?:\t{8}| {16})?/;

const unprocessed = /* @__PURE__ */ new WeakMap<Shader, Definition>();
const watched = /* @__PURE__ */ new WeakSet<Shader>();

function withoutHead(text = ''): string {
  const end = END_OF_HEAD.exec(text);
  return end ? text.slice(end.index + end[0].length) : text;
}

/** A shader's constructor calls `init`, and then replaces its texts with preprocessed ones. Any shader leads to the class. */
function keepTexts(example: Shader): void {
  const prototype: Shader = Object.getPrototypeOf(example);
  if (watched.has(prototype)) return;
  watched.add(prototype);
  const { init } = prototype;
  prototype.init = function (this: Shader): void {
    if (!unprocessed.has(this)) unprocessed.set(this, { ...this.definition });
    init.call(this);
  };
}

export function enableInPlayCanvas(given: object, glslang: Glslang): void {
  requireHooks(given, 'PlayCanvas', 'device', ['glslang', 'twgsl', 'shaders', 'createShaderImpl']);
  // It has just been checked.
  const device = Object.assign(given as Device, { glslang, twgsl });
  // A new device has the shader that it clears with.
  const [example = {}] = device.shaders;
  requireHooks(example, 'PlayCanvas', 'shader', ['init', 'definition']);
  keepTexts(device.shaders[0]);
  const create = device.createShaderImpl.bind(device);
  device.createShaderImpl = (shader) => {
    const { vshader, fshader, vincludes, fincludes } = unprocessed.get(shader) ?? {};
    const done = announce([
      { stage: 'vertex', ending: '', source: withoutHead(vshader), chunks: vincludes },
      { stage: 'fragment', ending: '', source: withoutHead(fshader), chunks: fincludes },
    ]);
    try {
      return create(shader);
    } finally {
      done();
    }
  };
}
