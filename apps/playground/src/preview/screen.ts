import { byId } from '../dom';
import type { Inputs, Values } from '../inputs/inputs';
import type { Cleanup, Draw, Renderer, RendererStarter } from './renderer';

/** A canvas, and a notice over it for when it cannot draw. */
export class Screen {
  private readonly canvas: HTMLCanvasElement;
  private readonly notice: HTMLElement;
  private readonly cleanup: Cleanup = [];
  private renderer: Renderer | undefined;
  private drawScene: Draw | undefined;

  constructor(
    id: string,
    private readonly start: RendererStarter,
  ) {
    this.canvas = byId(id, HTMLCanvasElement);
    this.notice = byId(`${id}-notice`, HTMLElement);
  }

  async show(inputs: Inputs): Promise<void> {
    this.drawScene = undefined;
    for (const release of this.cleanup.splice(0)) release();
    try {
      this.renderer ??= await this.start(this.canvas, () => this.lose());
      this.drawScene = await this.renderer(inputs, this.cleanup);
      this.notice.textContent = '';
    } catch (error) {
      this.notice.textContent = error instanceof Error ? error.message : String(error);
    }
  }

  async draw(values: Values, width: number, height: number): Promise<void> {
    if (!this.drawScene) return;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    try {
      await this.drawScene(values);
    } catch {
      this.lose();
    }
  }

  /** It is not started again at once, since the shader on show may be what the browser stopped. */
  private lose(): void {
    this.renderer = undefined;
    this.drawScene = undefined;
    this.notice.textContent = 'The browser took the graphics device away. The next edit tries again.';
  }
}
