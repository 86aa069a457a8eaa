/** Runs in the browser. Loads a client bundle with the page's primitives and services in their later shapes. */
export function defineLaterLoader(refresh) {
  const renamed = (exports) =>
    Object.fromEntries(
      Object.entries(exports).map(([name, value]) => [name.replace(/(?<=^Icon.+)\d\d$/, 'Regular'), value]),
    )

  function laterList(list) {
    const views = new WeakMap()
    const later = ({ current, byId }) => ({
      byId: Object.fromEntries(
        Object.entries(byId).map(([id, row]) => [
          id,
          { ...row, retainedBy: id === current ? { mainView: 1 } : {} },
        ]),
      ),
    })
    return {
      subscribe: (listener) => list.subscribe(listener),
      getSnapshot() {
        const now = list.getSnapshot()
        if (!views.has(now)) views.set(now, later(now))
        return views.get(now)
      },
    }
  }

  function laterContext(ctx) {
    const { sessions, connection, slots, locale } = ctx
    const uiWorkspace = {
      openSession(target) {
        const id = target.childSessionId ?? target
        sessions.open(id)
        globalThis.opened = id
      },
    }
    return {
      slots,
      locale,
      effect: (setup) => ctx.effect(setup),
      get: (name) => ({ uiWorkspace })[name],
      connection: { rpc: connection.rpc, generation: connection.hostDescription },
      sessions: {
        list: laterList(sessions.list),
        [refresh]: (parent) => sessions.refreshSubagents(parent),
        subagentAddress: (id) => sessions.subagentAddress(id),
      },
    }
  }

  globalThis.loadLater = ({ id, factory }) =>
    globalThis['__ModuleLoader__'].load({
      id,
      factory(require) {
        const plugin = factory((name) =>
          name.endsWith('primitives') ? renamed(require(name)) : require(name),
        )
        return { inject: plugin.inject, apply: (ctx) => plugin.apply(laterContext(ctx)) }
      },
    })
}
