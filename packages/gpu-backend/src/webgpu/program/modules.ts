/** A program's shader modules, each made when a pipeline first needs it. */
export class Modules {
  private readonly byCode = new Map<string, GPUShaderModule>();

  constructor(
    private readonly device: GPUDevice,
    private readonly constants: Record<string, number>,
  ) {}

  stage(code: string, entryPoint: string | undefined): GPUProgrammableStage {
    const module = this.byCode.get(code) ?? this.device.createShaderModule({ code });
    this.byCode.set(code, module);
    return { module, entryPoint, constants: this.constants };
  }
}
