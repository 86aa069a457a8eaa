import { z } from 'zod'
import type { ModelRequest } from '../model/request.ts'
import { GENERATED, table } from './markdown.ts'

const MUSTER_TOOL = /^(background_agent$|bg_|delegat|room_|workspace_)/

const OPENING = `Muster's tools as the model sees them. A parameter with \`?\` is optional. Three things are described elsewhere:

- The parameter \`role\` of \`background_agent\`, which is offered only where there are [roles](roles.md).
- [Root Planner's](root-planner.md) \`subagent\`, \`list_agents\`, \`send_message\` and \`interrupt_agent\`.
- \`run_dismiss\`, which only [\`muster run\`](cli.md) offers.`

const Property = z.object({
  type: z.string().default('any'),
  description: z.string().default(''),
  enum: z.array(z.unknown()).optional(),
  get items() {
    return Property.optional()
  },
  get oneOf() {
    return z.array(Property).optional()
  },
  get properties() {
    return z.record(z.string(), Property).optional()
  },
  required: z.array(z.string()).default([]),
})
type Property = z.infer<typeof Property>

function typeOf({ type, items, properties, required, oneOf, enum: choices }: Property): string {
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(' | ')
  if (oneOf) return oneOf.map(typeOf).join(' | ')
  if (items) return items.oneOf ? `(${typeOf(items)})[]` : `${typeOf(items)}[]`
  if (!properties) return type
  const fields = Object.entries(properties).map(
    ([name, field]) => `${name}${required.includes(name) ? '' : '?'}: ${typeOf(field)}`,
  )
  return `{ ${fields.join(', ')} }`
}

function section({ name, description, parameters }: ModelRequest['schemas'][number]): string {
  const { properties = {}, required } = Property.parse(parameters)
  const rows = Object.entries(properties).map(([field, property]) => [
    `\`${field}${required.includes(field) ? '' : '?'}\``,
    `\`${typeOf(property)}\``,
    property.description,
  ])
  return [`## \`${name}\``, description, rows.length > 0 && table(['Parameter', 'Type', 'Meaning'], rows)]
    .filter(Boolean)
    .join('\n\n')
}

/** docs/tools.md, from the schemas that the model was really sent. */
export function toolsPage(offered: ModelRequest['schemas']): string {
  const ours = offered.filter(({ name }) => MUSTER_TOOL.test(name)).sort((a, b) => (a.name < b.name ? -1 : 1))
  return `${['# Tools', GENERATED, OPENING, ...ours.map(section)].join('\n\n')}\n`
}
