import { defineConfig } from 'vitest/config';

const conditions = ['@tepui/source', 'module', 'node', 'import', 'default'];
const driverTests = '{packages,apps,tools}/*/src/**/*.driver.test.ts';

export default defineConfig({
  plugins: [
    {
      name: 'ohm-as-text',
      transform: (text, id) => (id.endsWith('.ohm') ? `export default ${JSON.stringify(text)};` : undefined),
    },
  ],
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{packages,apps,tools}/*/src/**/*.test.ts'],
          exclude: [driverTests],
          // The packages hold no global state, so test files can share their loaded modules.
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        extends: true,
        // These need a browser, a graphics driver or a judge; `.ci/run` installs them.
        test: { name: 'drivers', include: [driverTests], testTimeout: 180_000, hookTimeout: 180_000 },
      },
    ],
  },
});
