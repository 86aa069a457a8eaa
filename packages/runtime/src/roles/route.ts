import type { Model, Models, Route } from '../host/models.ts'
import { nameKey } from '../text.ts'
import type { Role } from './role-file.ts'

/** The role's model, if the host lists it. Of several providers that do, the usual one comes first. */
async function listedModel(models: Models, role: Role, usual: Model): Promise<Model | undefined> {
  if (!role.model && !role.provider) return undefined
  const wanted = nameKey(role.model ?? usual.model)
  const fitting = (await models.listed()).filter(
    ({ provider, model }) =>
      nameKey(provider) === nameKey(role.provider ?? provider) &&
      [model, `${provider}/${model}`].some((each) => nameKey(each) === wanted),
  )
  return fitting.find(({ provider }) => provider === usual.provider) ?? fitting[0]
}

/** Undefined if the role changes nothing. Files from elsewhere name models and efforts that this host lacks. */
export async function routeOf(
  models: Models,
  parent: string,
  role: Role,
  { model: asked, defaultModel }: { model?: string; defaultModel?: Partial<Model> },
): Promise<Route | undefined> {
  const above = models.of(parent)
  const provider = defaultModel?.provider || above?.provider
  const model = asked || defaultModel?.model || above?.model
  if (!provider || !model) return undefined
  const own = asked ? undefined : await listedModel(models, role, { provider, model })
  const chosen = own ?? { provider, model }
  const efforts = role.effort ? await models.effortsOf(chosen) : []
  const effort = efforts.find((each) => nameKey(each) === nameKey(role.effort ?? ''))
  // An effort holds only for its model, so the agent no longer follows its parent to another.
  return effort ? { ...chosen, effort } : own
}
