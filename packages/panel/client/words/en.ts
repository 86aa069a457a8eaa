const some = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`

export const en = {
  locale: 'en',
  /** Days, hours, minutes, seconds. */
  units: ['d', 'h', 'm', 's'],
  justNow: 'just now',
  ago: (time: string) => `${time} ago`,
  /** The runtime gives its reasons in English. */
  reason: (reason: string) =>
    reason.replace(/^for /, 'waiting for ').replace(/^./, (first) => first.toUpperCase()),

  entry: {
    working: (count: number) => `${count} working`,
    attention: (count: number) => `${count} ${count === 1 ? 'needs' : 'need'} you`,
  },
  close: 'Close',
  back: 'Back',
  cancel: 'Cancel',
  copyJson: 'Copy as JSON',
  exportJson: 'Export as JSON',
  copy: 'Copy',
  copied: 'Copied',
  copyRefused: 'The browser refused the clipboard. Use Export instead.',
  showMore: (count: number) => `Show more (${count.toLocaleString('en')} left)`,
  loading: 'Loading…',
  retry: 'Try now',
  disconnected: 'Disconnected',
  disconnectedHelp: (time: string) =>
    `DSH has not answered since ${time}. Start it again on the same port, and this panel reconnects by itself.`,
  failed: 'Muster cannot read its records',
  noAnswer: 'DSH did not answer, so this may not have happened. Check once it is back.',
  you: 'You',
  image: 'image',

  status: {
    queued: 'Queued',
    running: 'Running',
    waiting: 'Waiting',
    asks: 'Asks you',
    done: 'Done',
    failed: 'Failed',
    paused: 'Paused',
    stopped: 'Stopped',
    interrupted: 'Interrupted',
    unknown: 'Unknown',
  },
  kinds: {
    'background-agents': 'Background',
    'root-planner': 'Worker',
    'workspace-guard': 'Worker',
    'group-work': 'Member',
    delegations: 'Delegation',
    'built-in': 'Subagent',
  } as Record<string, string>,

  agents: {
    title: 'Agents',
    scope: 'Whose agents',
    scopes: { conversation: 'This conversation', all: 'All' },
    layout: 'Layout',
    layouts: { list: 'List', timeline: 'Timeline' },
    filters: { attention: 'Need you', working: 'Working', done: 'Done', failed: 'Failed' },
    count: (count: number) => some(count, 'agent'),
    tokens: (tokens: string) => `${tokens} tokens`,
    cost: 'Cost',
    noPrices: 'Set prices to see money',
    noPricesHelp: 'Add `prices` to the settings of the package that starts the agents.',
    unpriced: (count: number) => `${count} without a price`,
    dismissAll: 'Dismiss all',
    elsewhereNeeds: (count: number) =>
      `${some(count, 'agent')} in other conversations ${count === 1 ? 'needs' : 'need'} you`,
    untitled: 'Conversation outside this page',
    noneHere: 'No agents in this conversation',
    noneAtAll: 'No agents yet',
    noneHelp:
      'Ask in the chat, such as “Run the tests in a background agent”. Each agent appears here as it starts.',
    noneMatch: 'No agent is in this state',
    showAll: (count: number) => `Show all ${some(count, 'agent')}`,
  },

  agent: {
    thinking: 'Thinking',
    inLine: 'Waiting for a slot',
    wasWorking: 'Was at work when the connection broke',
    elsewhere: 'At work in another DSH process. Steer it from there.',
    pending: (count: number) => `${some(count, 'message')} pending`,
    tokensOf: (spent: string, budget: string) => `${spent} of ${budget} tokens`,
    tokens: 'Tokens',
    duration: 'Duration',
    lastActive: 'Last active',
    open: 'Open conversation',
    cannotOpen: 'This page cannot open that conversation. It may belong to another profile, or be deleted.',
    answer: 'Answer in the chat',
    stop: 'Stop',
    resume: 'Continue',
    refill: 'Continue with more budget',
    dismiss: 'Dismiss',
    moreBudget: 'Budget…',
    budget: 'New budget, in all',
    setBudget: 'Set budget',
    badBudget: 'Give a number of tokens, such as 1,500,000 or 1.5M.',
    gone: 'This agent is not in the records',
  },

  result: {
    title: 'Result',
    partial: 'Partial',
    reasoningOnly: 'Reasoning only',
    none: 'It gave no answer.',
    noneYet: 'No answer yet.',
  },

  receipt: {
    title: 'Receipt',
    help: 'What the host recorded, not what the agent says',
    model: 'Model',
    usage: (input: string, output: string, cached: string) =>
      `${input} in · ${output} out · ${cached} cached`,
    toolCalls: 'Tool calls',
    files: 'Files written',
    commands: 'Last commands',
    denied: (count: number) => `Denied (${count})`,
    none: 'None',
  },

  mail: {
    title: 'Messages',
    task: 'Task',
    parent: 'Its conversation',
    states: { pending: 'Pending', seen: 'Seen', withdrawn: 'Withdrawn' },
    withdraw: 'Withdraw',
    send: 'Send',
    to: (name: string) => `Message ${name}`,
    toEnded: (name: string) => `Continue ${name} with a message`,
  },
}

export type Words = typeof en
