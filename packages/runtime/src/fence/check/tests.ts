// Which changes can make a check pass without making the work right.
import picomatch from 'picomatch'
import type { Change } from '../merge/changes.ts'

const LISTED = 50

const matcher = (globs: string[]) =>
  picomatch(
    globs.map((glob) => `**/${glob}`),
    { dot: true },
  )

const isTest = matcher([
  '{test,tests,spec,specs,e2e,testdata,__tests__,__snapshots__,__mocks__}/**',
  '*{.,_,-}{test,tests,spec}.*',
  '*{Test,Tests,Spec}.*',
  '{test,tests,test_*,test-*}.*',
])

const isConfiguration = matcher([
  '.muster/project.yml',
  '{package.json,.npmrc,tsconfig*.json,deno.json?(c),biome.json?(c),.{mocha,eslint,oxlint,nyc}rc*}',
  '{vitest,vite,jest,playwright,cypress,karma,eslint,ava}.{config,conf,setup,workspace}.*',
  '{conftest.py,pytest.ini,pyproject.toml,setup.cfg,tox.ini,noxfile.py,mypy.ini,?(.)ruff.toml,.flake8}',
  '{Makefile,justfile,CMakeLists.txt,Cargo.toml,pom.xml,build.gradle?(.kts),Rakefile,.rspec,phpunit.xml*,.golangci.*}',
])

/** The paths among `changes` that are tests which were there before, or say how `command` runs. A new test weakens nothing. */
export function testsAmong(changes: readonly Change[], command = ''): string[] {
  const named = new Set(command.split(/[\s'"=;&|()<>]+/).map((word) => word.replace(/^\.\//, '')))
  const bears = ({ path, kind }: Change): boolean => {
    const inner = path.replace(/^(\.\.\/)+/, '')
    return isConfiguration(inner) || (kind !== 'added' && (isTest(inner) || named.has(path)))
  }
  return changes
    .filter((change) => !change.path.endsWith('/') && bears(change))
    .slice(0, LISTED)
    .map(({ path, kind }) => (kind === 'changed' ? path : `${path} (${kind})`))
}
