import type { Cell, Findings, Table } from '../findings.ts'
import type { Run } from '../log/run.ts'
import { exitStatus, type Problem, strictly } from '../problem.ts'
import { timeline, tokenChart } from './charts.ts'
import { isNumeric, shown, verdict } from './format.ts'
import { html, Markup } from './html.ts'

const STYLE = new Markup(`
:root { color-scheme: light dark; --line: #8884; --faint: #8881; --bad: light-dark(#b42318, #ff8a80) }
body { font: 14px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.5rem } h2 { font-size: 1.1rem; margin: 2rem 0 .5rem } p, small { opacity: .75 }
section { overflow-x: auto }
table { border-collapse: collapse; width: 100% }
th, td { padding: .25rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
td { white-space: pre-wrap; overflow-wrap: break-word; max-width: 40rem }
.number { text-align: right; font-variant-numeric: tabular-nums }
.failed { color: var(--bad) }
.lane { display: grid; grid-template-columns: minmax(6rem, 20%) 1fr 6rem; gap: .6rem; align-items: center }
.lane > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.track { position: relative; display: flex; height: .9rem; background: var(--faint) }
.turn { position: absolute; height: 100%; min-width: 2px }
.key { display: inline-block; width: .7em; height: .7em; margin-left: .6em }
.input { background: #3b76d6 } .cached { background: #a9c4ee } .output { background: #e09b28 }
.bad { background: var(--bad) }
`)

/** The agents and their checks come before the charts. */
const LEADING_TABLES = 2

/** One page with no script, and nothing to fetch. */
export function page(run: Run, { tables, problems }: Findings): string {
  const failed = exitStatus(problems.map(strictly)) > 0
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>Run report</title>
        <style>
          ${STYLE}
        </style>
      </head>
      <body>
        <h1>Run report: <span class="${failed ? 'failed' : ''}">${verdict(problems)}</span></h1>
        ${problemsSection('error', 'Errors', problems)} ${problemsSection('warning', 'Warnings', problems)}
        ${shown(tables.slice(0, LEADING_TABLES)).map(section)} ${timeline(run)} ${tokenChart(run.agents)}
        ${shown(tables.slice(LEADING_TABLES)).map(section)}
      </body>
    </html>`.source
}

function problemsSection(severity: Problem['severity'], title: string, problems: Problem[]): Markup[] {
  const rows = problems
    .filter((each) => each.severity === severity)
    .map(({ code, message }) => [code, message])
  return shown([{ title, columns: ['Code', 'What'], rows }]).map(section)
}

function section(table: Table): Markup {
  const { title, columns, rows, empty = '', note } = table
  const looks = columns.map((_, column) => new Markup(isNumeric(table, column) ? ' class="number"' : ''))
  const line = (tag: string, cells: Cell[]) =>
    html`<tr>
      ${cells.map((cell, column) => html`<${tag}${looks[column] ?? ''}>${cell}</${tag}>`)}
    </tr>`
  const grid = html`<table>
    ${line('th', columns)}${rows.map((row) => line('td', row))}
  </table>`
  return html`<section>
    <h2>${title}</h2>
    ${rows.length > 0 ? grid : html`<p>${empty}</p>`} ${note ? html`<p>${note}</p>` : ''}
  </section>`
}
