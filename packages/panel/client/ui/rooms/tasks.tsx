import { type FormEvent, useState } from 'react'
import type { RoomCard, Task } from '../../../src/protocol.ts'
import { Button, Input } from '../../host.ts'
import { inWorkOrder, isFinished, isMember, parseTaskList, taskState } from '../../present/rooms.ts'
import { ActionButton, Empty, Problem, useReveal } from '../parts.tsx'
import { useAction, useLanguage, useServices } from '../services.ts'
import { StatusIcon } from '../status.tsx'
import { TASK_GLYPHS, TaskGraph } from './graph.tsx'
import { MemberSelect } from './member-select.tsx'
import { visitOf } from './summary.tsx'

/** Arrow keys change a closed select, so a choice is sent only with its button. */
function TaskActions({ room, task }: { room: RoomCard; task: Task }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const action = useAction()
  const owner = task.ownerId
  const [picked, setPicked] = useState<string>()
  const about = { visit: visitOf(room), task: task.id }
  return (
    <>
      <div className="actions">
        <MemberSelect
          label={words.tasks.ownerOf(task.id)}
          members={room.members}
          nobody={owner === undefined ? words.tasks.nobody : undefined}
          value={picked ?? owner}
          onPick={setPicked}
        />
        {picked !== undefined && picked !== owner ? (
          <ActionButton
            action={action}
            variant="primary"
            work={() => page.call('assignTask', { ...about, to: picked }).then(() => setPicked(undefined))}
          >
            {words.tasks.assign}
          </ActionButton>
        ) : (
          task.blockedBy.length === 0 && (
            <ActionButton action={action} work={() => page.call('completeTask', about)}>
              {words.tasks.complete}
            </ActionButton>
          )
        )}
      </div>
      <Problem>{action.error}</Problem>
    </>
  )
}

function TaskItem({ room, task }: { room: RoomCard; task: Task }) {
  const { words } = useLanguage()
  const state = taskState(task)
  const changeable = !isFinished(task) && !task.external && room.state !== 'closed'
  return (
    <li className="task" aria-label={task.id}>
      <StatusIcon shown={TASK_GLYPHS[state]} />
      <div className="task-text">
        <p className="task-title">{task.title}</p>
        <p className="dotted">
          <span>{task.id}</span>
          <span className="status-word" data-status={TASK_GLYPHS[state]}>
            {state === 'blocked'
              ? words.tasks.waitsFor(task.blockedBy.join(', '))
              : words.tasks.states[state]}
          </span>
          {!changeable && task.owner && (
            <bdi>
              {task.external || isMember(room, task.ownerId) ? task.owner : words.rooms.former(task.owner)}
            </bdi>
          )}
          {task.external && <span>{words.posts.origins.external}</span>}
        </p>
        {task.description && (
          <details>
            <summary className="name">{task.description}</summary>
            <p>{task.description}</p>
          </details>
        )}
      </div>
      {changeable && <TaskActions room={room} task={task} />}
    </li>
  )
}

function NewTask({ room }: { room: RoomCard }) {
  const { page } = useServices()
  const { words } = useLanguage()
  const action = useAction()
  const [title, setTitle] = useState('')
  const [after, setAfter] = useState('')
  const [owner, setOwner] = useState<string>()
  const blank = title.trim() === ''

  function onSubmit(event: FormEvent): void {
    event.preventDefault()
    if (blank) return
    action.run(async () => {
      await page.call('addTask', {
        visit: visitOf(room),
        task: { title, owner, dependsOn: parseTaskList(after) },
      })
      setTitle((typed) => (typed === title ? '' : typed))
      setAfter((typed) => (typed === after ? '' : typed))
    })
  }

  return (
    <form className="actions new-task" onSubmit={onSubmit}>
      <Problem>{action.error}</Problem>
      <Input
        className="new-title"
        aria-label={words.tasks.title}
        placeholder={words.tasks.title}
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      <Input
        className="new-after"
        aria-label={words.tasks.after}
        placeholder={words.tasks.afterHint}
        value={after}
        onChange={({ target }) => setAfter(target.value)}
      />
      <MemberSelect
        label={words.tasks.owner}
        members={room.members}
        nobody={words.tasks.nobody}
        value={owner}
        onPick={setOwner}
      />
      <Button size="sm" variant="primary" type="submit" aria-disabled={action.disabled || blank}>
        {words.tasks.add}
      </Button>
    </form>
  )
}

export function Tasks({ room, tasks }: { room: RoomCard; tasks: Task[] }) {
  const { words } = useLanguage()
  const [shown, more] = useReveal(inWorkOrder(tasks))
  return (
    <>
      {tasks.length === 0 ? (
        <Empty title={words.tasks.none} help={words.tasks.noneHelp} />
      ) : (
        <div className="scroll tasks">
          <TaskGraph tasks={tasks} />
          <ul>
            {shown.map((task) => (
              <TaskItem key={task.id} room={room} task={task} />
            ))}
          </ul>
          {more}
        </div>
      )}
      {room.state !== 'closed' && <NewTask room={room} />}
    </>
  )
}
