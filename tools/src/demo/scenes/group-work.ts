import type { Chat } from '../../host/chat.ts'
import type { ScriptedModel } from '../../model/model.ts'
import { call, type Move, play, type Reply, say, together } from '../../model/replies.ts'
import { type Scene, slowly } from '../scene.ts'

const IDLE = say('IDLE')
const PAGE = '<!doctype html>\n<html>\n<h1>Tea, sent on the day you order</h1>\n</html>\n'

const send = (to: string, message: string): Reply => call('room_send', { to, message })
const setTask = (id: string, status: string): Reply => call('room_task_update', { id, status })

/** A member that is idle until it has read a cue, and then plays that cue's moves. */
function member(model: ScriptedModel, room: string, name: string, cues: Record<string, Move[]>): void {
  model.script(`You are ${name} in the room "${room}"`, (request) => {
    const move = Object.entries(cues)
      .find(([cue, moves]) => moves.length > 0 && request.text.includes(cue))?.[1]
      .shift()
    return play(move ? slowly(move, 500) : IDLE, request)
  })
}

/** The chair's last two moves: it closes the room, and answers from the report. */
async function conclude(chair: Chat, result: string): Promise<void> {
  chair.will(slowly(call('room_close', { reason: 'The stopping condition holds.' })), ({ results }) => {
    const report = JSON.parse(results.join()) as {
      room: string
      tokens: number
      members: unknown[]
      tasks: { completed: number }
    }
    const { room, members, tasks, tokens } = report
    return say(
      `**${room}**: closed · ${members.length} members · ${tasks.completed} tasks completed · ${tokens.toLocaleString('en-US')} tokens\n\n${result}`,
    )
  })
  await chair.hears('"transcript"')
  await chair.idle()
}

/** In the preset: three members work through a chain of tasks, and the chair sleeps until the last is completed. */
export const buildSite: Scene = async ({ model, chat: open }) => {
  const chair = await open('Group work: build the site', 'group-work')
  member(model, 'site', 'writer', {
    'Your task t1': [
      setTask('t1', 'in_progress'),
      together(send('builder', 'Headline: "Tea, sent on the day you order".'), setTask('t1', 'completed')),
      say('The headline promises same-day dispatch.'),
    ],
  })
  member(model, 'site', 'builder', {
    '"Build site/index.html" is ready': [
      setTask('t2', 'in_progress'),
      call('write', { file_path: 'site/index.html', content: PAGE }),
      setTask('t2', 'completed'),
    ],
    'has no language': [
      call('read', { file_path: 'site/index.html' }),
      call('edit', { file_path: 'site/index.html', old_string: '<html>', new_string: '<html lang="en">' }),
      send('critic', 'It has lang="en" now.'),
    ],
  })
  member(model, 'site', 'critic', {
    '"Review the page" is ready': [
      setTask('t3', 'in_progress'),
      call('read', { file_path: 'site/index.html' }),
      send('builder', 'The page has no language, so screen readers will guess. Add lang="en".'),
    ],
    'lang="en" now': [
      call('read', { file_path: 'site/index.html' }),
      setTask('t3', 'completed'),
      say('One fault found, and fixed.'),
    ],
  })
  const task = (subject: string, owner: string, ...depends_on: string[]) =>
    call('room_task_create', { subject, owner, depends_on })
  chair.will(
    call('room_open', {
      name: 'site',
      goal: "Build the shop's landing page in site/.",
      stopWhen: 'The critic has accepted the page.',
      members: [
        { name: 'builder', role: 'builds the page', instructions: 'Only you change site/.' },
        { name: 'critic', role: 'reviews it for faults' },
        { name: 'writer', role: 'writes its text' },
      ],
    }),
    together(
      task('Write the headline', 'writer'),
      task('Build site/index.html', 'builder', 't1'),
      task('Review the page', 'critic', 't2'),
    ),
    say('The room is at work. `/agents-group-work status` shows it meanwhile.'),
  )
  await Promise.all([
    conclude(
      chair,
      'The page is `site/index.html`. The critic found that it named no language, and the builder fixed that.',
    ),
    chair.prompt('Spawn 3 agents to build the site. One builder, one critic.'),
  ])
}

/** By command, in the default preset: three members argue, and the chair sleeps until one sends it the outcome. */
export const debatePricing: Scene = async ({ model, chat: open }) => {
  const chair = await open('Group work: pricing')
  member(model, 'pricing', 'growth', {
    'You open': [send('*', 'Free shipping on every order: the $5 fee is where carts are left.')],
    'two tins': [send('*', 'A threshold of $20 also makes orders larger. I withdraw "every order".')],
  })
  member(model, 'pricing', 'finance', {
    'carts are left': [send('*', 'On one $10 tin that is half the price. Free only from $30.')],
    'I withdraw': [send('chair', 'Consensus: free shipping from $20, and $5 below that.')],
  })
  member(model, 'pricing', 'support', {
    'from $30': [send('*', '$30 is hard to explain. $20 is two tins, which anyone can count.')],
  })
  chair.will(
    call('room_open', {
      name: 'pricing',
      goal: 'Decide when shipping is free. A tin of tea is $10, and shipping is $5.',
      stopWhen: 'No member objects to the latest proposal.',
      members: [
        { name: 'growth', role: 'argues for more orders', instructions: 'You open the discussion.' },
        { name: 'finance', role: 'argues for the margin', instructions: 'Send the chair the outcome.' },
        { name: 'support', role: 'argues for what customers understand' },
      ],
    }),
    say('They are discussing. I will be woken with the outcome.'),
  )
  await Promise.all([
    conclude(chair, 'They agree on free shipping from $20, which is two tins, and $5 below that.'),
    chair.command('/agents-group-work Spawn 3 agents to discuss the pricing question until consensus.'),
  ])
}
