// Which of an agent's shell commands its receipt keeps, and what their exit codes prove.
import { type CallOutcome, NOT_RUN } from '../host/calls.ts'
import { oneLine, preview } from '../text.ts'
import type { CommandLine } from './record.ts'

const [LAST_OTHERS, LAST_VERIFYING] = [3, 8]
const COMMAND_CHARS = 100

const SEPARATOR = /(\|\||&&|\|&?|[;\n]|(?<![<>])&(?!>))/
/** Its first line goes on with the command, and the rest is data. */
const HERE_DOCUMENT = /(?<!<)<<-? *(['"]?)(\w+)\1(.*)\n(?:.*\n)*?\t*\2$/gm
const NOISE = /\d?>&\d|[&\d]?>>?\s*\S+|^[\s({]*((\w+=\S*|env|time|sudo|timeout \S+)\s+)*/g
const READS =
  /^(cat|cd|echo|find|git|grep|head|less|ls|mkdir|mv|cp|rg|rm|sed|tail|tee|touch|wc|which|printf|chmod|test|\[)(\s|$)/
const VERIFIES =
  /(?<![a-z])(tests?|spec|check|verify|build|compile|lint|typecheck|make|pytest|unittest|vitest|jest|mocha|rspec|phpunit|ctest|tox|nox|tsc|mypy|pyright|eslint|oxlint|biome|ruff|flake8|pylint|rubocop|clippy|vet|mvnw?|gradlew?)(?![a-z])/i

const verifies = (part: string): boolean => !READS.test(part) && VERIFIES.test(part)

export function commandLineOf({
  subject,
  exit,
}: Pick<CallOutcome, 'subject' | 'exit'>): CommandLine | undefined {
  if (exit === undefined) return undefined
  // Parts and the separators between them alternate.
  const pieces = subject
    .trim()
    .replaceAll(HERE_DOCUMENT, '$3')
    .replaceAll(/\b(?:ba|z)?sh -\w*c (['"])(.*?)\1/gs, '$2')
    .replaceAll(/'[^']*'|"[^"]*"/g, (text) => text.replaceAll(/[|&;\n]/g, ' '))
    .split(SEPARATOR)
  const parts = pieces.filter((_, nth) => nth % 2 === 0).map((part) => oneLine(part.replaceAll(NOISE, ' ')))
  const separators = pieces.filter((_, nth) => nth % 2 === 1)
  const first = parts.findIndex(verifies)
  const hides = (separator: string, nth: number): boolean => {
    if (separator === '|' || separator === '|&') return !subject.includes('pipefail')
    if (separator === '&&' || first < 0 || nth < first || !parts.slice(nth + 1).some(Boolean)) return false
    return separator === '||' || separator === '&' || !/\bset -\w*e/.test(subject)
  }
  const verifying = parts.filter(verifies).join(' && ')
  return {
    command: preview(
      verifying && subject.length > COMMAND_CHARS ? `… ${verifying} …` : subject,
      COMMAND_CHARS,
    ),
    exit,
    verifies: first < 0 || exit === NOT_RUN ? undefined : preview(verifying, COMMAND_CHARS),
    hidesFailure: separators.some(hides) || undefined,
  }
}

/** In the order of their runs: the last run of each test, build or lint command, and the last few others. */
export function withCommands(kept: CommandLine[], added: CommandLine[]): CommandLine[] {
  const all = [...kept, ...added]
  const lastRuns = all.filter(
    (line) => line.verifies && line === all.findLast((each) => each.verifies === line.verifies),
  )
  const wanted = [
    ...lastRuns.slice(-LAST_VERIFYING),
    ...all.filter((line) => !line.verifies).slice(-LAST_OTHERS),
  ]
  return all.filter((line) => wanted.includes(line))
}

export const shownCommand = ({ command, exit, hidesFailure }: CommandLine): CommandLine => ({
  command,
  exit: hidesFailure && exit === 'exit 0' ? 'unknown, as only its last part reports an exit code' : exit,
})
