import { Alias, Scalar } from 'yaml'

/** One row of a composition, as DSH reads it. */
export interface Row {
  id: string
  name: string
  config?: object
  [option: string]: unknown
}

const row = (id: string, config?: object, name = id): Row => ({
  id,
  name: `@deepseek-ai/dsh-${name}`,
  ...(config && { config }),
})

/** A preset may provide services only inside a realm of its own. */
const realm = (id: string, services: string[], rows: Row[]): Row => ({
  id,
  name: 'cordis:group',
  group: true,
  isolate: Object.fromEntries(services.map((service) => [service, true])),
  config: rows,
})

/** A condition that DSH evaluates: a `!!js` scalar in YAML, and what that parses to in JSON. */
const when = (expression: string): Scalar =>
  Object.assign(new Scalar(expression), {
    tag: 'tag:yaml.org,2002:js',
    toJSON: () => ({ __jsExpr: expression }),
  })

const shells = (config?: object): Row[] => [
  { ...row('tool-bash', config), disabled: when("process.platform === 'win32'") },
  { ...row('tool-pwsh', config), disabled: when("process.platform !== 'win32'") },
]

// The package's row sets the depth. This is the most that it can allow, and holds in a copy of the preset too.
// Left out, it would be 1 on later releases.
const delegate = (id: string, provider: string, toolName: string): Row =>
  row(id, { provider, toolName, backgroundMode: 'continuable', maxDepth: 5 }, 'tool-subagent')

const PLAN_MODE =
  'Plan mode is on. Read, search and delegate research, but change no file and merge nothing. Ask the person only what the workspace cannot tell you. Then call exit_plan_mode, alone, with a plan in Markdown that starts with a # title and that someone else could carry out. Work begins only once that call has been approved.'

/** The persona is `text` up to DSH 0.1.2 and `prefix` after it. The releases that read folders span both. */
export const personaRows = (text: string): { inFolder: Row; inDefinition: Row } => ({
  inFolder: row('persona', {
    text: Object.assign(new Scalar(text), { anchor: 'persona' }),
    prefix: new Alias('persona'),
  }),
  inDefinition: row('persona', { prefix: text }),
})

/** Later releases fold this row into `tool-subagent-control`, and a row that cannot load breaks its preset. */
export const LIST_AGENTS = row('tool-subagent-list-agents', undefined, 'tool-subagent-control/list-agents')

/** What a preset's recipe can ask for, by name. */
export const PARTS = {
  instructions: [row('agent-instructions', { maxBytes: 65_536 })],
  shell: [...shells(), row('tool-jobs')],
  'foreground-shell': shells({ enableRunInBackground: false }),
  files: [row('tool-fs'), row('tool-fs-search', { sampleOverCapGlobResults: false })],
  skills: [row('skill-filesystem'), row('tool-skill')],
  // Later releases have `/goal` only in a preset that names it.
  goals: [row('command-goal'), row('tool-goal')],
  'plan-mode': [realm('planning', ['planMode'], [row('plan-mode', { section: PLAN_MODE })])],
  compaction: [
    realm(
      'compaction',
      ['compaction', 'toolResultPruner'],
      [
        row('compaction-basic'),
        row('command-compact'),
        row(
          'tool-result-pruner',
          { thresholdChars: 8192, headChars: 4096, tailChars: 1024 },
          'compaction-tool-result-pruner',
        ),
      ],
    ),
  ],
  subagents: [
    row('tool-subagent-control'),
    LIST_AGENTS,
    delegate('tool-subagent', 'spawn', 'subagent'),
    delegate('tool-subagent-fork', 'fork', 'subagent_fork'),
  ],
  questions: [row('tool-ask-user')],
  todos: [row('tool-todo', { allowParallelInProgress: true })],
  web: [row('tool-web', { fetch: false, searchTimeoutMs: 60_000 })],
} satisfies Record<string, Row[]>
