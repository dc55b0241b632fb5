import { announce } from './authors';
import { requireHooks } from './hooks';
import { type Glslang, twgsl } from './pair';

interface Processor {
  /** Is the first to be given each stage's text. */
  preProcessShaderCode(code: string, isFragment: boolean): string;
}

/** What is touched of a `WebGPUEngine`, all of which is private. */
interface Engine {
  _options: object;
  _adapter?: GPUAdapter;
  _getShaderProcessor(language: number): Processor | null;
  _preparePipelineContextAsync(context: unknown, vertex: string, fragment: string, ...rest: unknown[]): Promise<void>;
}

/** Gives the two texts that the engine processed last. It goes on to compile them in the same task. */
function watchTexts(engine: Engine): { readonly vertex: string; readonly fragment: string } {
  const last = { vertex: '', fragment: '' };
  const watched = new WeakSet<Processor>();
  const getProcessor = engine._getShaderProcessor.bind(engine);
  engine._getShaderProcessor = (language) => {
    const processor = getProcessor(language);
    if (!processor?.preProcessShaderCode || watched.has(processor)) return processor;
    watched.add(processor);
    const preProcess = processor.preProcessShaderCode.bind(processor);
    processor.preProcessShaderCode = (code, isFragment) => {
      last[isFragment ? 'fragment' : 'vertex'] = code;
      return preProcess(code, isFragment);
    };
    return processor;
  };
  return last;
}

export function enableInBabylon(given: object, glslang: Promise<Glslang>, whileWaiting?: () => unknown): void {
  requireHooks(given, 'Babylon.js', 'engine', ['_options', '_getShaderProcessor', '_preparePipelineContextAsync']);
  // It has just been checked.
  const engine = given as Engine;
  engine._options = { ...engine._options, glslangOptions: { glslang }, twgslOptions: { twgsl } };
  // By the next task, `initAsync` has asked for the GPU, which another process starts.
  if (whileWaiting && !engine._adapter) setTimeout(whileWaiting);
  const authored = watchTexts(engine);
  const prepare = engine._preparePipelineContextAsync.bind(engine);
  engine._preparePipelineContextAsync = (context, vertex, fragment, ...rest) => {
    const done = announce([
      { stage: 'vertex', ending: vertex, source: authored.vertex },
      { stage: 'fragment', ending: fragment, source: authored.fragment },
    ]);
    return prepare(context, vertex, fragment, ...rest).finally(done);
  };
}
