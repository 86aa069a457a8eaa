import { useState } from 'react'
import type { RoomCard, Task, TaskAction } from '../../../src/protocol.ts'
import { Button } from '../../host.ts'
import { inWorkOrder, ownerOf, parseTaskList, taskState, visitOf } from '../../present/rooms.ts'
import { ActionButton, Empty, Problem } from '../parts.tsx'
import { useReveal } from '../reveal.tsx'
import { useAction, useLanguage, useServices } from '../services.ts'
import { StatusIcon } from '../status.tsx'
import { Form } from '../form.tsx'
import { TASK_GLYPHS, TaskGraph } from './graph.tsx'
import { MemberSelect } from './member-select.tsx'
import { TaskRecord } from './task-record.tsx'
import { Field, useRoomField } from './typed.tsx'

interface Props {
  room: RoomCard
  task: Task
}

/** Arrow keys change a closed select, so a choice is sent only with its button. */
function TaskActions({ room, task }: Props) {
  const { page } = useServices()
  const { words } = useLanguage()
  const action = useAction()
  const [picked, setPicked] = useState<{ owner: string | undefined }>()
  const about = { visit: visitOf(room), task: task.id }
  const may = (what: TaskAction): boolean => task.actions.includes(what)
  const { owner } = (may('assign') && picked) || { owner: task.ownerId }

  // A form that was opened to cancel a task does not stay to reopen it.
  const verb = may('reopen') ? 'reopen' : 'cancel'
  const [opened, setOpened] = useState<typeof verb>()
  const reason = useRoomField(room, `${verb} ${task.id}`)
  if (opened && opened !== verb) setOpened(undefined)

  async function handOver(): Promise<void> {
    await (owner === undefined
      ? page.call('unassignTask', about)
      : page.call('assignTask', { ...about, to: owner }))
    setPicked(undefined)
  }

  if (may(verb) && (opened === verb || reason.text !== '')) {
    return (
      <Form
        key={verb}
        className="confirm"
        warning={words.tasks[verb].warning}
        submitLabel={words.tasks[verb].submit}
        submit={() => page.call(`${verb}Task`, { ...about, reason: reason.text })}
        closeLabel={words.tasks.leaveAlone}
        close={() => {
          reason.setText('')
          setOpened(undefined)
        }}
      >
        <Field
          autoFocus={opened === verb}
          label={words.tasks.reason}
          placeholder={words.tasks.reasonHint}
          typed={{ ...reason, setText: (text) => (setOpened(verb), reason.setText(text)) }}
        />
      </Form>
    )
  }
  return (
    <>
      <div className="actions">
        {may('assign') && (
          <MemberSelect
            label={words.tasks.ownerOf(task.id)}
            room={room}
            nobody={task.ownerId === undefined || may('unassign') ? words.tasks.nobody : undefined}
            value={owner}
            onPick={(id) => setPicked({ owner: id })}
          />
        )}
        {owner !== task.ownerId ? (
          <ActionButton action={action} variant="primary" work={handOver}>
            {owner === undefined ? words.tasks.unassign : words.tasks.assign}
          </ActionButton>
        ) : (
          may('complete') && (
            <ActionButton action={action} work={() => page.call('completeTask', about)}>
              {words.tasks.complete}
            </ActionButton>
          )
        )}
        {may(verb) && (
          <Button size="sm" onClick={() => setOpened(verb)}>
            {words.tasks[verb].open}
          </Button>
        )}
      </div>
      <Problem>{action.error}</Problem>
    </>
  )
}

function TaskItem({ room, task }: Props) {
  const { words } = useLanguage()
  const state = taskState(task)
  return (
    <li className="room-row task" aria-label={task.id}>
      <StatusIcon shown={TASK_GLYPHS[state]} />
      <div>
        <p className="row-title">{task.title}</p>
        <p className="dotted">
          <span>{task.id}</span>
          <span className="status-word" data-status={TASK_GLYPHS[state]}>
            {state === 'blocked'
              ? words.tasks.waitsFor(task.blockedBy.join(', '))
              : words.tasks.states[state]}
          </span>
          {!task.actions.includes('assign') && task.owner && (
            <bdi>{ownerOf(room, task, words.rooms.former)}</bdi>
          )}
          {task.external && <span>{words.posts.origins.external}</span>}
        </p>
      </div>
      <TaskActions room={room} task={task} />
      <TaskRecord task={task} />
    </li>
  )
}

function NewTask({ room }: { room: RoomCard }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const [title, after] = [useRoomField(room, 'task'), useRoomField(room, 'after')]

  async function add(): Promise<void> {
    const task = { title: title.text, owner: title.to, dependsOn: parseTaskList(after.text) }
    await page.call('addTask', { visit: visitOf(room), task })
    title.sent()
    after.sent()
  }

  return (
    <Form className="footer" submitLabel={words.tasks.add} submit={add} isIncomplete={!title.text.trim()}>
      <Field className="wide first" label={words.tasks.title} typed={title} />
      <Field className="narrow" label={words.tasks.after} placeholder={words.tasks.afterHint} typed={after} />
      <MemberSelect
        label={words.tasks.owner}
        room={room}
        nobody={words.tasks.nobody}
        value={title.to}
        onPick={(to) => title.choose({ to })}
      />
    </Form>
  )
}

export function Tasks({ room, tasks }: { room: RoomCard; tasks: Task[] }) {
  const { words } = useLanguage()
  const [shown, more] = useReveal(inWorkOrder(tasks))
  const mayAdd = room.actions.includes('addTask')
  return (
    <>
      {tasks.length === 0 ? (
        <Empty title={words.tasks.none} help={mayAdd ? words.tasks.noneHelp : undefined} />
      ) : (
        <div className="scroll room-rows">
          <TaskGraph tasks={tasks} />
          <ul>
            {shown.map((task) => (
              <TaskItem key={task.id} room={room} task={task} />
            ))}
          </ul>
          {more}
        </div>
      )}
      {mayAdd && <NewTask room={room} />}
    </>
  )
}
