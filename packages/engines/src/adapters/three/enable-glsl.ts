import { getOrMake } from '@tepui/base';
import { CanvasOutput } from './canvas-output';
import type { Drawable, Material, ShaderMaterial, VertexData } from './engine';
import { Holdings } from './holdings';
import { requireHooks, wrap } from './hooks';
import { Programs } from './programs';
import { Projections } from './projection';
import { checkGlsl, faultOfOwn } from './refusals';
import type { ObjectArguments, Renderer } from './renderer';
import { casterOf, Shadows } from './shadows';
import type { Subject } from './subject';
import type { Translator } from './translations';
import { verticesOf } from './vertices';
import { clippingOf, type View, viewOf } from './view';
import { addWebGlMembers } from './webgl-members';
import { createWebGlPainter } from './webgl-painter';
import { createWebGpuPainter } from './webgpu/painter';

export interface MaterialError extends Error {
  /** The three.js material that was not drawn. */
  readonly material: object;
}

export interface GlslOptions {
  /** Is told once of each reason why a material is not drawn. By default, `console.error` is. */
  onError?(error: MaterialError): void;
}

const HOOKS = [
  'renderObject',
  '_renderObjectDirect',
  '_createObjectPipeline',
  '_renderBundles',
  '_updateCamera',
  '_currentRenderContext',
  '_currentRenderBundle',
  'needsFrameBufferTarget',
  'contextNode.context',
];
const STARTED_HOOKS = [
  '_geometries.updateForRender',
  '_geometries.getIndex',
  '_attributes.delete',
  '_objects.get',
  '_nodes.updateBefore',
  'backend.beginRender',
];

const enabled = new WeakSet<object>();

function isGlsl(material: Material): material is ShaderMaterial {
  return material.isShaderMaterial === true;
}

/** The renderer would copy each object's transparency and maps into `scene.overrideMaterial`, which WebGLRenderer does not. */
function keepOverrides(renderer: Renderer): void {
  wrap(renderer, 'renderObject', (draw) => (object, scene, camera, geometry, material, ...rest) => {
    const override = scene.overrideMaterial;
    if (!override?.isShaderMaterial || !material.allowOverride) {
      draw(object, scene, camera, geometry, material, ...rest);
      return;
    }
    const { allowOverride } = override;
    override.allowOverride = false;
    try {
      draw(object, scene, camera, geometry, override, ...rest);
    } finally {
      override.allowOverride = allowOverride;
    }
  });
}

class Adapter {
  private readonly output: CanvasOutput;
  private readonly projections: Projections;
  private readonly shadows: Shadows;
  private programs: Programs | undefined;
  private view: View | undefined;
  private renders = 0;
  private readonly told = new WeakMap<Material, Set<string>>();
  /** The renderer frees a geometry's attributes, but not those of an `InstancedMesh`. */
  private readonly instances = new Holdings<Drawable, VertexData[]>((attributes) => {
    for (const attribute of attributes) this.renderer._attributes.delete(attribute);
  });

  constructor(
    private readonly renderer: Renderer,
    private readonly translate: Translator,
    private readonly onError: (error: MaterialError) => void,
  ) {
    this.output = new CanvasOutput(renderer);
    this.projections = new Projections(renderer);
    this.shadows = new Shadows(renderer, this.projections);
    wrap(renderer, 'render', (render) => (scene, camera) => {
      const draw = (): void => render(scene, camera);
      if (renderer.initialized)
        this.around(() => this.projections.render(camera, () => this.output.render(scene, draw)));
      else draw();
    });
    wrap(renderer, '_renderObjectDirect', (draw) => (...args) => {
      const [object, material, , camera] = args;
      const wanted = casterOf(renderer, object, material) ?? material;
      if (isGlsl(wanted)) this.attempt(wanted, args, this.draw);
      else if (this.accepts(wanted))
        this.projections.drawOwn(camera, () => this.output.drawOwn(material, () => draw(...args)));
    });
    wrap(renderer, '_createObjectPipeline', (create) => (...args) => {
      const [, material] = args;
      if (isGlsl(material)) this.around(() => this.attempt(material, args, this.compile));
      else create(...args);
    });
    wrap(renderer, '_renderBundles', (draw) => (bundles, ...rest) => {
      this.projections.drawOwn(bundles[0].camera, () => draw(bundles, ...rest));
    });
    wrap(renderer, 'dispose', (dispose) => () => {
      this.programs?.destroy();
      this.shadows.destroy();
      this.instances.clear();
      return dispose();
    });
  }

  private start(): Programs {
    const { renderer } = this;
    requireHooks(renderer, 'renderer', STARTED_HOOKS);
    const painter = renderer.backend.isWebGLBackend ? createWebGlPainter(renderer) : createWebGpuPainter(renderer);
    this.output.attachToBackend();
    return new Programs(painter, this.translate);
  }

  /** Renders nest, as when a mirror draws its picture in the middle of another. */
  private around(render: () => void): void {
    this.programs ??= this.start();
    const outer = this.view;
    this.view = undefined;
    this.renders++;
    try {
      render();
    } finally {
      this.view = outer;
      if (--this.renders === 0) this.programs.endFrame();
    }
  }

  private report(material: Material, reason: string): void {
    const told = getOrMake(this.told, material, () => new Set());
    if (told.has(reason)) return;
    told.add(reason);
    const name = material.name ? ` '${material.name}'` : ' with no name';
    this.onError(Object.assign(new Error(`Tepui: the ${material.type}${name} is not drawn: ${reason}`), { material }));
  }

  private accepts(material: Material): boolean {
    const fault = faultOfOwn(material, () => this.output.converts());
    if (fault) this.report(material, fault);
    return !fault;
  }

  private attempt(material: ShaderMaterial, args: ObjectArguments, action: Adapter['draw']): void {
    const [object, , scene, camera, lights, group, groups] = args;
    try {
      this.programs ??= this.start();
      if (this.view?.camera !== camera) this.view = viewOf(this.renderer, scene, camera, lights);
      const { view } = this;
      action.call(this, this.programs, { view, object, material, clipping: clippingOf(view, material, groups) }, group);
    } catch (error) {
      this.report(material, error instanceof Error ? error.message : String(error));
    }
  }

  private compile(programs: Programs, subject: Subject): void {
    programs.variantFor(subject);
  }

  private draw(programs: Programs, subject: Subject, group: ObjectArguments[5]): void {
    const { object, material, view } = subject;
    checkGlsl(subject);
    const place = (): unknown =>
      object.modelViewMatrix.multiplyMatrices(view.camera.matrixWorldInverse, object.matrixWorld);
    place();
    // The renderer calls only the object's.
    material.onBeforeRender(this.renderer, view.scene, view.camera, object.geometry, object, group);
    const { program, uniforms = material.uniforms } = programs.variantFor(subject);
    if (program.inputs.receivesShadows(subject)) {
      this.shadows.addTo(view);
      // It may have been drawn into the maps, from each light.
      place();
    }
    const vertices = verticesOf(subject, program.layout.attributes, group);
    if (!vertices) return;
    if (object.isInstancedMesh) this.holdInstances(object);
    program.inputs.gather(subject, uniforms);
    program.brush.draw(subject, program.inputs, vertices);
    this.renderer.info.update(object, vertices.count, vertices.instances);
  }

  private holdInstances(object: Drawable): void {
    const held = this.instances.get(object) ?? this.instances.set(object, object, []);
    for (const attribute of [object.instanceMatrix, object.instanceColor])
      if (attribute && !held.includes(attribute)) held.push(attribute);
  }
}

export function enableWith(translate: Translator, renderer: object, options: GlslOptions): void {
  // The checks that follow are what make it one.
  const checked = renderer as Renderer;
  if (!checked?.isWebGPURenderer) throw new TypeError("enableGlsl takes a WebGPURenderer of 'three/webgpu'");
  if (enabled.has(renderer)) return;
  requireHooks(renderer, 'renderer', HOOKS);
  enabled.add(renderer);
  addWebGlMembers(checked);
  keepOverrides(checked);
  new Adapter(checked, translate, options.onError ?? ((error) => console.error(error.message)));
}
