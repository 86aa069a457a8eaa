import { existsSync, readFileSync } from 'node:fs'

interface Context {
  effect: (register: () => () => void) => void
  webServer: { tapIndex: (transform: (html: string) => string) => () => void }
}

export const name = 'demo-landing'
export const inject = ['webServer']

/** A DSH plugin that has the page open, the first time, on the conversation whose id is in `file`. */
export function apply(ctx: Context, { file }: { file: string }): void {
  ctx.effect(() =>
    ctx.webServer.tapIndex((html) => {
      if (!existsSync(file)) return html
      const selection = JSON.stringify(JSON.stringify({ sessionId: readFileSync(file, 'utf8') }))
      const script = `if (localStorage.musterDemo !== ${selection}) localStorage.musterDemo = localStorage['dsh.sessions.current'] = ${selection}`
      return html.replace('<head>', `<head><script>${script}</script>`)
    }),
  )
}
