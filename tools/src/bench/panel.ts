import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Browser, Page } from 'playwright-core'
import { launchChromium, visit } from '../browser/index.ts'
import type { Chat } from '../host/chat.ts'
import { hang } from '../model/replies.ts'
import { REPO } from '../pack.ts'
import { Rig } from '../rig.ts'
import { sleep } from '../wait.ts'
import { type Figure, median } from './figure.ts'
import { busyChat } from './support/busy.ts'
import { ratio } from './support/timing.ts'

const ROUNDS = 15
const SETTLE_MS = 400
/** The default limits of a team room. */
const FULL = { agents: 500, members: 8, tasks: 50, posts: 500 }
const SMALL = { agents: 5, members: 2, tasks: 5, posts: 5 }

const OPTIONS = {
  packages: ['background-agents', 'team-rooms', 'panel'],
  rows: { 'background-agents': { maxQueuedAgents: FULL.agents } },
}

interface Stage {
  page: Page
  /** The conversation that started the agents. The page shows another, so that its own chat is short. */
  parent: Chat
}

/** Four agents hang in a request, and the rest are queued behind them. */
async function stage(rig: Rig, browser: Browser, size: typeof FULL): Promise<Stage> {
  rig.model.otherwise = hang
  const parent = await rig.chat()
  const start = (nth: number) => ({
    name: 'background_agent',
    args: { task: 'Wait.', label: `agent ${nth}` },
  })
  await parent.callAll(Array.from({ length: size.agents }, (_, nth) => start(nth)))

  const viewer = await busyChat(rig)
  const poster = await busyChat(rig)
  await poster.command('/room create full')
  for (let nth = 2; nth < size.members; nth++) await (await busyChat(rig)).command('/room join full')
  for (let nth = 1; nth <= size.tasks; nth++) await poster.command(`/room task add full Job ${nth}`)
  // Each new task is a line in a member's chat, and DSH lays out all of that chat again when its sidebar opens.
  await viewer.command('/room join full')
  for (let nth = 0; nth < size.posts; nth++) await poster.command(`/room send full ${'word '.repeat(40)}`)

  const page = await visit(browser, viewer)
  await page.click('#muster-entry')
  await page.getByRole('button', { name: 'All', exact: true }).click()
  await page.getByText(`${size.agents} agents`, { exact: true }).waitFor()
  await page.click('#muster-entry')
  return { page, parent }
}

/** In the page: from a click on the sidebar's entry until the frame after `selector` has appeared. */
async function opening({ page }: Stage, selector: string): Promise<number> {
  await sleep(SETTLE_MS)
  const ms = await page.evaluate<number>(`new Promise((resolve) => {
    const start = performance.now()
    document.getElementById('muster-entry').click()
    const look = () => document.querySelector('.muster-panel ${selector}')
      ? setTimeout(() => resolve(performance.now() - start))
      : requestAnimationFrame(look)
    requestAnimationFrame(look)
  })`)
  await page.click('#muster-entry')
  return ms
}

async function compareOpening(what: string, selector: string, small: Stage, full: Stage): Promise<Figure[]> {
  const measured = await ratio(
    ROUNDS,
    () => opening(full, selector),
    () => opening(small, selector),
  )
  return [
    { name: `opening on ${what}: 500 agents and a full room`, value: measured.ours, unit: 'ms' },
    {
      name: 'the same, against 5 agents and a small room',
      value: measured.ratio,
      unit: '×',
      atMost: 2,
    },
  ]
}

/** Messages one agent with a command, and times that command until the agent's row shows it. */
async function oneChange({ page, parent }: Stage): Promise<Figure[]> {
  const bodies: Promise<string>[] = []
  await page.click('#muster-entry')
  page.on('response', (response) => response.url().endsWith('/muster/watch') && bodies.push(response.text()))
  const times: number[] = []
  for (let sent = 1; sent <= ROUNDS; sent++) {
    await sleep(SETTLE_MS)
    const shown = page.waitForFunction(
      `document.querySelector('.muster-panel')?.textContent.includes('${sent} message') && Date.now()`,
    )
    await sleep(50)
    const start = Date.now()
    await parent.command('/agents send agent 0 Hello.')
    times.push(Number(await (await shown).jsonValue()) - start)
  }
  await page.click('#muster-entry')
  const updates = await Promise.all(bodies)
  const most = (measure: (update: string) => number): number => Math.max(...updates.map(measure))
  return [
    {
      name: 'one change among 500 agents: agents in its update',
      value: most((update) => update.split('"createdAt"').length - 1),
      unit: '',
      atMost: 1,
    },
    { name: 'the same: size of its update', value: most(({ length }) => length), unit: 'bytes' },
    { name: 'the same: from the command to the page', value: median(times), unit: 'ms', atMost: 500 },
  ]
}

async function showRoom({ page }: Stage): Promise<void> {
  await page.click('#muster-entry')
  await page.getByRole('button', { name: /^Rooms/ }).click()
  await page.click('.muster-panel [data-row]')
  await page.click('#muster-entry')
}

export default async function panel(): Promise<Figure[]> {
  await using browser = await launchChromium()
  await using smallRig = await Rig.create(OPTIONS)
  await using fullRig = await Rig.create(OPTIONS)
  const small = await stage(smallRig, browser, SMALL)
  const full = await stage(fullRig, browser, FULL)

  const figures = [...(await compareOpening('Agents', '[data-row]', small, full)), ...(await oneChange(full))]
  for (const each of [small, full]) await showRoom(each)
  const bundle = gzipSync(readFileSync(join(REPO, 'packages/panel/lib/client.cjs')))
  return [
    ...figures,
    ...(await compareOpening('the room', '.message', small, full)),
    { name: 'the client bundle, gzipped', value: bundle.length / 1000, unit: 'KB', atMost: 100 },
  ]
}
