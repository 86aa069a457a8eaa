import type { Reporter, TestModule } from 'vitest/node'

/** Ends the run with the one line `N passed, N failed`. */
export default class Tally implements Reporter {
  onTestRunEnd(modules: readonly TestModule[], unhandled: readonly unknown[]): void {
    const tests = (state: 'passed' | 'failed' | 'skipped') =>
      modules.flatMap((module) => [...module.children.allTests(state)]).length
    const brokenFiles = modules.filter((module) => module.errors().length > 0).length
    const skipped = tests('skipped') > 0 ? `, ${tests('skipped')} skipped` : ''
    const line = `${tests('passed')} passed, ${tests('failed') + brokenFiles + unhandled.length} failed${skipped}`
    process.once('exit', () => console.log(line))
  }
}
