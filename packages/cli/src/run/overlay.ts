// The patch that makes DSH's web profile one without a page. Releases differ in their rows, so it follows what the host lists.
import { Document, isMap, isSeq, parseDocument, type YAMLMap, YAMLSeq } from 'yaml'

export const PATCH_FILE = 'cordis.patch.yml'

/** Of the rows that the web bundle adds, those that agents need. The rest serve the page, or write to the web host's stores. */
const FOR_AGENTS = /^(agent-preset|preset-|code-runtime$|subagent-)/

/** A run does not reload its code, and spends no request on a title. */
const NEEDLESS = ['hmr', 'session-title-llm']

/** From 0.1.7 the page saves the person's providers and default model in these rows of its own profile. */
const MODELS = /^(agent-default-model$|llm-)/

export interface Patches {
  web: string | undefined
  /** Those that apply to the run's profile anyway. */
  own: (string | undefined)[]
}

/** The top-level rows of `dsh --dump-default-config`, each with the bundle that a comment names as its origin. */
function rowsIn(dump: string): { id: string; bundle: string }[] {
  let bundle = ''
  return dump.split(/\r?\n/).flatMap((line) => {
    bundle = /^# == ([^\s,]+)/.exec(line)?.[1] ?? bundle
    const id = /^- id: ['"]?([^'"\s]+)/.exec(line)?.[1]
    return id === undefined ? [] : [{ id, bundle }]
  })
}

/** As nodes, so that an expression which the host evaluates stays one. */
function entriesIn(patch: string | undefined): YAMLMap[] {
  const { contents } = parseDocument(patch ?? '')
  return isSeq(contents) ? contents.items.filter((item) => isMap(item)) : []
}

export function overlayFor(dump: string, { web, own }: Patches): (row: object) => string {
  const rows = rowsIn(dump)
  const ofPage = rows.filter(
    ({ id, bundle }) => bundle === '@deepseek-ai/dsh-web-app' && !FOR_AGENTS.test(id),
  )
  // The host would otherwise serve a page, or wait for ever.
  if (ofPage.length === 0)
    throw new Error('This DSH does not list the rows of its web profile in a form that Muster knows.')
  if (!rows.some(({ id }) => id === 'muster-run'))
    throw new Error(
      "This DSH does not load Muster's packages. Muster takes the releases from 0.1.0-rc.8 to 0.2.3.",
    )
  const off = [...ofPage, ...rows.filter(({ id }) => NEEDLESS.includes(id))]

  const [fault] = parseDocument(web ?? '').errors
  if (fault)
    throw new Error(
      `The web profile's ${PATCH_FILE}, which names your models, cannot be read: ${fault.message}`,
    )
  const idOf = (entry: YAMLMap): string => String(entry.get('id'))
  const setHere = new Set(own.flatMap(entriesIn).map(idOf))
  const isInherited = (id: string): boolean =>
    MODELS.test(id) && !setHere.has(id) && rows.some((row) => row.id === id)
  const models = entriesIn(web).filter((entry) => isInherited(idOf(entry)))

  return (config) => {
    const entries = new YAMLSeq()
    entries.items = [
      ...models,
      ...off.map(({ id }) => ({ id, disabled: true })),
      { id: 'muster-run', config },
    ]
    return new Document(entries).toString()
  }
}
