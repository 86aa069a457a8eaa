// Small real projects, installed with their real tools and with no network. In each, a test fails if `value` is not 1.
import { exec, execSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { commitAll, write } from './kit.ts'

export const YARN_FOLDER = join(dirname(createRequire(import.meta.url).resolve('yarn/package.json')), 'bin')

const run = promisify(exec)
const json = (value) => JSON.stringify(value)

/** Packs two packages: one that is installed, and one for a worker to add. */
function packThirdParties(folder) {
  for (const name of ['runner', 'extra']) {
    write(folder, {
      [`${name}/package/package.json`]: json({ name, version: '1.0.0' }),
      [`${name}/package/index.js`]: `module.exports = ${json(name)}`,
    })
    execSync(`tar czf ../${name}.tgz package`, { cwd: join(folder, name) })
  }
}

function nodeProject({ install, add, test, dependency = '*', files = {} }) {
  return {
    breakIt: 'echo "exports.value = 2" > packages/lib/index.js',
    test,
    add: `${add} ./vendor/extra.tgz && node -p 'require("extra") + require("runner")'`,
    async create(root) {
      packThirdParties(join(root, 'vendor'))
      write(root, {
        '.gitignore': 'node_modules\n',
        'package.json': json({
          private: true,
          workspaces: ['packages/*'],
          scripts: { test: 'node packages/app/test.js' },
          dependencies: { runner: 'file:vendor/runner.tgz' },
        }),
        'packages/lib/package.json': json({ name: 'lib', version: '1.0.0' }),
        'packages/lib/index.js': 'exports.value = 1\n',
        'packages/app/package.json': json({
          name: 'app',
          version: '1.0.0',
          dependencies: { lib: dependency },
        }),
        'packages/app/test.js': `require('runner'); console.log('value is', require('lib').value); process.exit(require('lib').value - 1)`,
        ...files,
      })
      await run(install, {
        cwd: root,

        env: { ...process.env, PATH: YARN_FOLDER + delimiter + process.env.PATH },
      })
      commitAll(root)
    },
  }
}

/** A build backend that needs nothing from an index. It makes the kind of editable install that hatch and flit make. */
const BACKEND = `
import os, zipfile
NAME = open('name').read()
def build(directory, files):
    wheel, info = NAME + '-1-py3-none-any.whl', NAME + '-1.dist-info/'
    files[info + 'METADATA'] = 'Metadata-Version: 2.1\\nName: ' + NAME + '\\nVersion: 1\\n'
    files[info + 'WHEEL'] = 'Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n'
    files[info + 'RECORD'] = ''.join(name + ',,\\n' for name in files)
    with zipfile.ZipFile(os.path.join(directory, wheel), 'w') as archive:
        for name, text in files.items(): archive.writestr(name, text)
    return wheel
def build_wheel(directory, *rest, **more): return build(directory, {NAME + '.py': 'name = "' + NAME + '"'})
def build_editable(directory, *rest, **more): return build(directory, {NAME + '.pth': os.path.abspath('src')})
`
const pythonPackage = (folder, name) => ({
  [`${folder}name`]: name,
  [`${folder}backend.py`]: BACKEND,
  [`${folder}pyproject.toml`]:
    '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
})
const PIP = '.venv/bin/pip install -q --no-index --no-build-isolation --disable-pip-version-check'

export const PROJECTS = {
  npm: nodeProject({ install: 'npm install --offline', add: 'npm install --offline', test: 'npm test' }),
  pnpm: nodeProject({
    install: 'pnpm install --offline',
    add: 'pnpm add --offline -w',
    test: 'pnpm test',
    dependency: 'workspace:*',
    files: { 'pnpm-workspace.yaml': 'packages: [packages/*]\n' },
  }),
  yarn: nodeProject({
    install: 'yarn --offline --cache-folder ../yarn-cache',
    add: 'yarn add --offline -W',
    test: 'yarn test',
  }),
  Python: {
    breakIt: 'echo "value = 2" > src/lib.py',
    test: '.venv/bin/python tests/test.py',
    add: `${PIP} ./vendor/extra && .venv/bin/python -c 'import extra, runner; print(extra.name + runner.name)'`,
    async create(root) {
      write(root, {
        ...pythonPackage('', 'lib'),
        ...pythonPackage('vendor/runner/', 'runner'),
        ...pythonPackage('vendor/extra/', 'extra'),
        '.gitignore': '.venv\n__pycache__\n',
        'src/lib.py': 'value = 1\n',
        'tests/test.py': 'import lib, runner\nprint("value is", lib.value)\nexit(lib.value - 1)\n',
      })
      await run(`python3 -m venv .venv && ${PIP} -e . ./vendor/runner`, { cwd: root })
      commitAll(root)
    },
  },
}
