import { createProgram } from '@tepui/gpu-backend/webgpu';

export function createMeshDrawer(device, wgsl, { mesh, vertexCount, texture }) {
  const drawer = createProgram(device, wgsl);

  return (uniforms, screen, beginPass) => {
    const encoder = device.createCommandEncoder();
    const pass = beginPass(encoder, screen.createView());
    const { width, height, format } = screen;
    drawer.draw(pass, {
      mode: 'triangles',
      count: vertexCount,
      target: { width, height, formats: [format], depthFormat: 'depth24plus', canvas: true },
      attributes: {
        position: { buffer: mesh, format: 'float32x3', stride: 32 },
        normal: { buffer: mesh, format: 'float32x3', stride: 32, offset: 12 },
        uv: { buffer: mesh, format: 'float32x2', stride: 32, offset: 24 },
      },
      uniforms,
      textures: {
        albedoMap: {
          texture,
          sampler: { magFilter: 'linear', minFilter: 'linear', addressModeU: 'repeat', addressModeV: 'repeat' },
        },
      },
      state: { depthCompare: 'less', cullMode: 'back' },
    });
    pass.end();
    device.queue.submit([encoder.finish()]);
    drawer.endFrame();
  };
}
