import { bundle } from '@dsh-muster/tools/tsdown'
import manifest from './package.json' with { type: 'json' }

/** What the host's page lends to every client bundle. */
const LENT = ['react', 'react/jsx-runtime', '@deepseek-ai/dsh-client-ui-primitives']

export default [
  bundle(),
  bundle(
    {
      entry: { client: 'client/index.ts' },
      tsconfig: 'client/tsconfig.json',
      platform: 'neutral',
      inputOptions: { platform: 'browser' },
      format: 'cjs',
      target: 'es2024',
      minify: true,
      css: { minify: true },
      deps: { onlyBundle: false, neverBundle: LENT },
      outputOptions: {
        comments: false,
        entryFileNames: 'client.cjs',
        postBanner: `window.__ModuleLoader__.load({ id: '${manifest.name}', factory(require) { const exports = {};`,
        postFooter: 'return exports } })',
      },
    },
    'THIRD_PARTY_LICENSES.client.txt',
  ),
]
